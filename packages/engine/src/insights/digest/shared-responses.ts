import { type Db, digests, preparePut, prepareRead, prepareWrite, responses } from '@claudeye/db';
import { eq, type SQL, sql } from 'drizzle-orm';
import type { PreparedDigest } from './prepare.ts';

const $ = sql.placeholder;

/** Of the sessions that hold a response and meet the condition, the first to end. */
const firstHolder = (condition: SQL = sql`true`) => sql<number | null>`(
  select holder.sessionKey from ${responses} holder where holder.id = ${responses}.id and ${condition}
  order by holder.endedAt, holder.sessionKey limit 1)`;

/**
 * A response that several sessions hold counts toward the first of them to end. This keeps
 * `digests.copiedCostUsd` true to that, in whatever order sessions are read. Call it within a write.
 */
export function createResponseLedger(db: Db) {
  const held = eq(responses.sessionKey, $('key'));
  const copiedCost = sql`(select total(${responses.costUsd}) from ${responses} where ${held} and ${firstHolder()} <> ${$('key')})`;
  const put = preparePut(db, responses);
  const drop = prepareWrite(db, db.delete(responses).where(held));
  const recount = prepareWrite(
    db,
    db
      .update(digests)
      .set({ copiedCostUsd: copiedCost })
      .where(eq(digests.sessionKey, $('key'))),
  );
  // Whoever is next in line pays in this session's place, or stops paying when this one comes first.
  const rivals = prepareRead(
    db,
    db
      .selectDistinct({
        key: firstHolder(sql`holder.sessionKey <> ${$('key')}`).as('key'),
      })
      .from(responses)
      .where(held),
  );

  return function replaceResponses(
    sessionKey: number,
    endedAt: number,
    own: PreparedDigest['responses'],
  ): void {
    const affected = new Set(rivals({ key: sessionKey }).map(({ key }) => key));
    drop({ key: sessionKey });
    for (const response of own) put({ sessionKey, endedAt, ...response });
    for (const { key } of rivals({ key: sessionKey })) affected.add(key);
    for (const key of affected.add(sessionKey)) if (key !== null) recount({ key });
  };
}
