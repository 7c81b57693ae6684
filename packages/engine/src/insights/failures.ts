import { type Db, results } from '@claudeye/db';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Item } from '../suite.ts';
import { shortMessage } from './list-items.ts';
import type { Row } from './roster-rows.ts';
import { groupBy } from './tally.ts';

/** Messages that differ only in their numbers tell of one kind of failure. */
const patternOf = (message: string | null) => message?.replace(/\d+(?:[.,]\d+)*/g, '#') ?? null;

/** The sessions that an eval gave this verdict, grouped by message: the largest group first, each newest first. */
export function groupByMessage(db: Db, newestFirst: readonly Row[], item: Item, verdict: 'fail' | 'error') {
  const { json } = db
    .select({
      json: sql<string>`json_group_array(json_array(${results.sessionKey}, ${results.source}, ${shortMessage.sql}))`,
    })
    .from(results)
    .where(
      and(
        inArray(results.itemKey, [item.key, item.archiveKey]),
        eq(results.outcome, verdict),
        eq(results.current, 1),
      ),
    )
    .get() ?? { json: '[]' };
  const found: [sessionKey: number, source: string, message: string | null][] = JSON.parse(json);
  const bySession = groupBy(found, ([sessionKey]) => sessionKey);

  const patterns = new Map<string | null, string | null>();
  const groups = new Map<
    string | null,
    { message: string | null; members: { row: Row; source: string }[] }
  >();
  for (const row of newestFirst) {
    for (const [, source, message] of bySession.get(row.key) ?? []) {
      const pattern = patterns.get(message) ?? patternOf(message);
      patterns.set(message, pattern);
      const group = groups.get(pattern) ?? { message, members: [] };
      groups.set(pattern, group);
      if (group.message !== message) group.message = pattern;
      // Several subagents of a session may fail alike.
      if (group.members.at(-1)?.row !== row) group.members.push({ row, source });
    }
  }
  return [...groups]
    .map(([pattern, group]) => ({ pattern, ...group }))
    .sort((a, b) => b.members.length - a.members.length);
}
