import { type Db, digests, results, sessions, summaries } from '@claudeye/db';
import { and, desc, eq, inArray, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { Item } from '../suite.ts';
import { graver, VERDICTS, type Verdict } from './tally.ts';

/** A session with all that lists filter, sort and count by. */
export interface Row {
  readonly key: number;
  readonly revision: number;
  readonly projectName: string;
  readonly sessionId: string;
  readonly state: 'present' | 'deleted' | 'refused';
  readonly cwd: string | null;
  readonly gitBranch: string | null;
  readonly version: string | null;
  readonly model: string | null;
  readonly endedAt: number | null;
  readonly toolCallCount: number;
  readonly costUsd: number | null;
  /** Null until the session has been digested. */
  readonly copiedCostUsd: number | null;
  /** Whether search knows this revision. */
  readonly isDigested: 0 | 1 | null;
  /** By the eval's position. Null where it has not been graded. */
  readonly verdicts: (Verdict | null)[];
}

/** Any number of keys, as one parameter. */
export const among = (column: SQLWrapper, keys: readonly number[]): SQL =>
  sql`${column} in (select value from json_each(${JSON.stringify(keys)}))`;

/** Many keys cross from SQLite far faster as one JSON text than as a row each. */
export const allKeys = (column: SQLWrapper) =>
  sql`json_group_array(${column})`.mapWith((json): number[] => JSON.parse(json));

/** An eval's outcome as one of our own constants, which compare by identity and not letter by letter. */
export const verdictColumn = sql`${results.outcome}`.mapWith(
  (outcome): Verdict => VERDICTS.find((verdict) => verdict === outcome) ?? 'error',
);

/** Reads the listed sessions among `keys`, or all of them. */
export function readRows(db: Db, evals: readonly Item[], keys?: readonly number[]): Map<number, Row> {
  const query = db
    .select({
      key: sessions.key,
      revision: sessions.revision,
      projectName: sessions.projectName,
      sessionId: sessions.sessionId,
      state: sessions.state,
      cwd: sessions.cwd,
      gitBranch: sessions.gitBranch,
      version: sessions.version,
      model: sessions.model,
      endedAt: sessions.endedAt,
      toolCallCount: sessions.toolCallCount,
      costUsd: sessions.costUsd,
      copiedCostUsd: digests.copiedCostUsd,
      isDigested: sql`${digests.revision} = ${sessions.revision}`.as('isDigested'),
    })
    .from(sessions)
    .leftJoin(digests, eq(digests.sessionKey, sessions.key))
    .where(
      and(inArray(sessions.state, ['present', 'deleted', 'refused']), keys && among(sessions.key, keys)),
    );

  const rows = new Map<number, Row>();
  const shared = createInterner();
  // Given as SQL, the query skips drizzle's mapping of rows, which takes longer than SQLite's work.
  for (const row of db.all<Omit<Row, 'verdicts'>>(query.orderBy(desc(sessions.endedAt)).getSQL())) {
    // Every query loops over these. Spelled out, in order and with shared strings, they are several times faster to walk.
    rows.set(row.key, {
      key: row.key,
      revision: row.revision,
      projectName: shared(row.projectName),
      sessionId: row.sessionId,
      state: shared(row.state),
      cwd: shared(row.cwd),
      gitBranch: shared(row.gitBranch),
      version: shared(row.version),
      model: shared(row.model),
      endedAt: row.endedAt,
      toolCallCount: row.toolCallCount,
      costUsd: row.costUsd,
      copiedCostUsd: row.copiedCostUsd,
      isDigested: row.isDigested,
      verdicts: evals.map(() => null),
    });
  }
  addVerdicts(db, rows, evals, keys);
  skipWhereNoAgentRan(db, rows, evals, keys);
  return rows;
}

/** Returns one string for all that are equal. */
function createInterner() {
  const known = new Map<unknown, unknown>();
  return <T>(text: T) => (known.get(text) ?? known.set(text, text).get(text)) as T;
}

function addVerdicts(db: Db, rows: Map<number, Row>, evals: readonly Item[], keys?: readonly number[]): void {
  const positions = new Map<number, number>();
  for (const [position, { key, archiveKey }] of evals.entries()) {
    positions.set(key, position).set(archiveKey, position);
  }
  // The plus keeps SQLite off the index by item when a few sessions are wanted.
  const itemKey = keys ? sql<number>`+${results.itemKey}` : sql<number>`${results.itemKey}`;
  const groups = db
    .select({ itemKey, verdict: verdictColumn, sessionKeys: allKeys(results.sessionKey) })
    .from(results)
    .where(
      and(
        inArray(itemKey, [...positions.keys()]),
        eq(results.current, 1),
        keys && among(results.sessionKey, keys),
      ),
    )
    .groupBy(itemKey, results.outcome)
    .all();
  for (const { itemKey, verdict, sessionKeys } of groups) {
    const position = positions.get(itemKey) ?? 0;
    for (const key of sessionKeys) {
      const verdicts = rows.get(key)?.verdicts;
      if (verdicts) verdicts[position] = graver(verdicts[position], verdict);
    }
  }
}

/** An eval of subagents has no job in a session without one, which must not look as if it were waiting. */
function skipWhereNoAgentRan(
  db: Db,
  rows: Map<number, Row>,
  evals: readonly Item[],
  keys?: readonly number[],
) {
  if (!evals.some(({ scope }) => scope === 'subagent')) return;
  const agents = db.all<{ key: number; type: string | null }>(sql`
    select ${summaries.sessionKey} as key, agent.value ->> 'type' as type
    from ${summaries}, json_each(${summaries.json}, '$.subagents') as agent
    where instr(${summaries.json}, '"subagents":[]') = 0 and ${keys ? among(summaries.sessionKey, keys) : 1}`);
  for (const [position, { scope, subagentType }] of evals.entries()) {
    if (scope !== 'subagent') continue;
    const matching = agents.filter(({ type }) => subagentType === undefined || type === subagentType);
    const withAgent = new Set(matching.map(({ key }) => key));
    for (const { key, state, verdicts } of rows.values()) {
      if (state === 'present' && !withAgent.has(key)) verdicts[position] ??= 'skipped';
    }
  }
}
