import { NotFoundError } from '../errors.ts';
import { newcombe } from './intervals.ts';
import type { Roster } from './roster.ts';
import type { Row } from './roster-rows.ts';
import { groupBy, tally } from './tally.ts';
import { costOf } from './totals.ts';
import type { VerdictOf } from './version-verdicts.ts';

export const DIMENSIONS = ['model', 'project', 'branch', 'version', 'date'] as const;

export interface Grouping {
  by: (typeof DIMENSIONS)[number];
  /** With `by: 'date'`, the first moment of the group `after`, in epoch milliseconds. */
  date?: number;
  /** The group that the others are measured against. Defaults to `before`, or to the one with most verdicts. */
  baseline?: string;
}

/** With fewer passes and fails than this in either group, no difference is claimed. */
const MIN_VERDICTS = 10;
const MAX_GROUPS = 30;

type Finding = 'better' | 'worse' | 'no clear difference' | 'too little data';

function groupOf({ by, date = 0 }: Grouping): (row: Row) => string | null {
  if (by === 'date') return ({ endedAt }) => (endedAt === null ? null : endedAt < date ? 'before' : 'after');
  const field = (
    { model: 'model', project: 'projectName', branch: 'gitBranch', version: 'version' } as const
  )[by];
  return (row) => row[field];
}

/** Splits sessions into groups, and measures each group's pass rate against the baseline's. */
export function compare(roster: Roster, rows: readonly Row[], verdictOf: VerdictOf, grouping: Grouping) {
  const { by } = grouping;
  const split = groupBy(rows, groupOf(grouping));
  const values = by === 'date' ? ['before', 'after'] : [...split.keys()].filter((value) => value !== null);
  const groups = values.map((value) => ({
    value,
    label: (by === 'project' && roster.projects.get(value)?.label) || value,
    ...describe(split.get(value) ?? [], verdictOf),
  }));
  if (by !== 'date') groups.sort((a, b) => judged(b) - judged(a) || a.label.localeCompare(b.label));

  const wanted = grouping.baseline;
  const baseline =
    groups.find(({ value }) => value === wanted) ?? groups.find(({ label }) => label === (wanted ?? label));
  if (!baseline && wanted !== undefined) {
    throw new NotFoundError(`The baseline ${JSON.stringify(wanted)} is not one of the groups by ${by}.`);
  }
  const shown = baseline
    ? [baseline, ...groups.filter((group) => group !== baseline)].slice(0, MAX_GROUPS)
    : [];
  return {
    by,
    minVerdicts: MIN_VERDICTS,
    /** The baseline first, with a null `difference`. */
    groups: shown.map((group) => ({
      ...group,
      difference: baseline && group !== baseline ? measure(group, baseline) : null,
    })),
    /** The smallest groups, when there are too many to show. */
    omittedGroupCount: groups.length - shown.length,
    /** Sessions with no model, branch, version or time to group them by. */
    ungroupedCount: split.get(null)?.length ?? 0,
  };
}

type Group = ReturnType<typeof describe>;

const judged = ({ pass, fail }: Group) => pass + fail;

function describe(rows: readonly Row[], verdictOf: VerdictOf) {
  const counts = tally(rows, verdictOf);
  const sizes: number[] = [];
  for (const row of rows) {
    const verdict = verdictOf(row);
    if (verdict === 'pass' || verdict === 'fail') sizes.push(row.toolCallCount);
  }
  const { costUsd, unpricedCount } = costOf(rows);
  const pricedCount = rows.length - unpricedCount;
  return {
    sessionCount: rows.length,
    ...counts,
    ungraded: rows.length - sizes.length - counts.skipped - counts.error,
    /** Of the sessions that are in the rate. */
    medianToolCalls: median(sizes),
    costUsd,
    unpricedCount,
    costPerSessionUsd: costUsd === null || pricedCount === 0 ? null : costUsd / pricedCount,
  };
}

function median(counts: readonly number[]): number | null {
  const sorted = Uint32Array.from(counts).sort();
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

function measure(group: Group, baseline: Group) {
  const fewest = Math.min(judged(group), judged(baseline));
  const points = fewest === 0 ? null : newcombe(group, baseline);
  let finding: Finding = 'no clear difference';
  if (!points || fewest < MIN_VERDICTS) finding = 'too little data';
  else if (points.low > 0) finding = 'better';
  else if (points.high < 0) finding = 'worse';
  return {
    finding,
    /** This group's pass rate less the baseline's, with its 95% interval. */
    passRate: points,
    /** Longer sessions have more chances to fail, so the difference may be one of size. */
    sizesDiffer: sizesDiffer(group.medianToolCalls, baseline.medianToolCalls),
  };
}

/** Twice as many tool calls, and by more than a few. */
function sizesDiffer(a: number | null, b: number | null): boolean {
  if (a === null || b === null) return false;
  return Math.max(a, b) >= 2 * Math.min(a, b) && Math.abs(a - b) >= 5;
}
