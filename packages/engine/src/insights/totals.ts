import { type Db, sessions } from '@claudeye/db';
import { count, desc, eq } from 'drizzle-orm';
import type { Roster } from './roster.ts';
import type { Row } from './roster-rows.ts';
import { overallVerdict } from './select.ts';
import { addVerdict, groupBy, noCounts, withRate } from './tally.ts';

/** What these sessions cost together, leaving out the responses that a fork copied. */
export function costOf(rows: readonly Row[]) {
  let costUsd = 0;
  let unpricedCount = 0;
  for (const row of rows) {
    if (row.costUsd === null) unpricedCount++;
    else costUsd += Math.max(0, row.costUsd - (row.copiedCostUsd ?? 0));
  }
  return { costUsd: unpricedCount > 0 && unpricedCount === rows.length ? null : costUsd, unpricedCount };
}

export function totalsOf(newestFirst: readonly Row[]) {
  const counts = noCounts();
  let failingCount = 0;
  let ungradedCount = 0;
  for (const row of newestFirst) {
    for (const verdict of row.verdicts) addVerdict(counts, verdict);
    const overall = overallVerdict(row);
    if (overall === 'fail') failingCount++;
    if (overall === 'ungraded') ungradedCount++;
  }
  return {
    sessionCount: newestFirst.length,
    /** Sessions that fail at least one eval. */
    failingCount,
    ungradedCount,
    /** Counts of verdicts, one for each session and eval. */
    ...counts,
    passRate: withRate(counts).passRate,
    ...costOf(newestFirst),
    lastActivityAt: newestFirst[0]?.endedAt ?? null,
  };
}

type Totals = ReturnType<typeof totalsOf>;

const PROJECT_ORDERS = {
  newest: () => 0,
  largest: (a: Totals, b: Totals) => b.sessionCount - a.sessionCount,
  worst: (a: Totals, b: Totals) => (a.passRate ?? 2) - (b.passRate ?? 2),
  dearest: (a: Totals, b: Totals) => (b.costUsd ?? -1) - (a.costUsd ?? -1),
};

export type ProjectSort = keyof typeof PROJECT_ORDERS;

/** Of two that tie, the more recently active comes first. */
export function listProjects({ rows, projects }: Roster, sort: ProjectSort) {
  const newestFirst = [...groupBy(rows, (row) => row.projectName)].map(([projectName, own]) => ({
    projectName,
    label: projects.get(projectName)?.label ?? projectName,
    cwd: projects.get(projectName)?.cwd ?? null,
    ...totalsOf(own),
  }));
  return newestFirst.sort(PROJECT_ORDERS[sort]);
}

const FACET_SIZE = 200;

/** The commonest values of one field. */
function facet(rows: readonly Row[], read: (row: Row) => string | null, labelOf = (value: string) => value) {
  return [...groupBy(rows, read)]
    .flatMap(([value, own]) => (value === null ? [] : { value, label: labelOf(value), count: own.length }))
    .sort((a, b) => b.count - a.count);
}

/** The choices of a filter bar. Within a project, only its models and branches. */
export function facetsOf({ rows, projects, evals }: Roster, project?: string) {
  const own = project === undefined ? rows : rows.filter((row) => row.projectName === project);
  return {
    projects: facet(
      rows,
      (row) => row.projectName,
      (name) => projects.get(name)?.label ?? name,
    ),
    models: facet(own, (row) => row.model),
    branches: facet(own, (row) => row.gitBranch).slice(0, FACET_SIZE),
    evals: evals.map(({ name }) => name),
    deletedCount: own.filter(({ state }) => state === 'deleted').length,
  };
}

/** Files that are no sessions, counted by reason. */
export function countIgnored(db: Db) {
  return db
    .select({ reason: sessions.note, count: count() })
    .from(sessions)
    .where(eq(sessions.state, 'ignored'))
    .groupBy(sessions.note)
    .orderBy(desc(count()))
    .all();
}
