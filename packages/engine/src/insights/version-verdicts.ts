import { type Db, results, sessions } from '@claudeye/db';
import { and, eq } from 'drizzle-orm';
import { allKeys, type Row, verdictColumn } from './roster-rows.ts';
import { graver, type Verdict } from './tally.ts';

export type VerdictOf = (row: Row) => Verdict | null | undefined;

/** What one version of an eval said of each session's latest content. */
export function verdictsOfVersion(db: Db, itemKey: number, { onlyRetired = false } = {}): VerdictOf {
  const groups = db
    .select({ verdict: verdictColumn, sessionKeys: allKeys(results.sessionKey) })
    .from(results)
    .innerJoin(sessions, and(eq(sessions.key, results.sessionKey), eq(sessions.revision, results.revision)))
    .where(and(eq(results.itemKey, itemKey), onlyRetired ? eq(results.current, 0) : undefined))
    .groupBy(results.outcome)
    .all();
  const verdicts = new Map<number, Verdict>();
  for (const { verdict, sessionKeys } of groups) {
    for (const key of sessionKeys) verdicts.set(key, graver(verdicts.get(key), verdict));
  }
  return ({ key }) => verdicts.get(key);
}

/** The loaded version's verdicts alone. In the roster, a deleted session's may be any version's. */
export function loadedVerdicts(
  db: Db,
  { item, position }: { item: { key: number }; position: number },
): VerdictOf {
  const retired = verdictsOfVersion(db, item.key, { onlyRetired: true });
  return (row) => (row.state === 'deleted' ? retired(row) : row.verdicts[position]);
}
