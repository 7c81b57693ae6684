import { type Db, preparePut, prepareRead, prepareWrite, results } from '@claudeye/db';
import { and, eq, inArray, ne, sql } from 'drizzle-orm';

const $ = sql.placeholder;

export type ResultRow = typeof results.$inferSelect;
export type StoredResult = Omit<ResultRow, 'sessionKey' | 'revision' | 'current'>;

/** One content version of a session. */
export interface Revision {
  readonly key: number;
  readonly revision: number;
}

/** Names one item on one source within a session. Most are a bare number, which is cheap to look up. */
export type Slot = number | string;
export const slotOf = (itemKey: number, source: string): Slot =>
  source === 'session' ? itemKey : `${itemKey} ${source}`;

/** Results by content version and item version. A result that is found under both is valid. */
export class ResultStore {
  readonly #db: Db;
  readonly #sql;

  constructor(db: Db) {
    this.#db = db;
    const { itemKey, source, outcome, score, durationMs, ranAt, reason, message, detail, inputsHash } =
      results;
    const stored = {
      itemKey,
      source,
      outcome,
      score,
      durationMs,
      ranAt,
      reason,
      message,
      detail,
      inputsHash,
    };
    const ofSession = eq(results.sessionKey, $('key'));
    const ofRevision = and(ofSession, eq(results.revision, $('revision')));
    const ofOthers = and(ofSession, ne(results.revision, $('revision')));
    this.#sql = {
      read: prepareRead(db, db.select(stored).from(results).where(ofRevision)),
      outcomes: prepareRead(db, db.select({ itemKey, source, outcome }).from(results).where(ofRevision)),
      other: prepareRead(db, db.select({ itemKey }).from(results).where(ofOthers).limit(1)),
      put: preparePut(db, results),
      remove: prepareWrite(
        db,
        db.delete(results).where(and(ofRevision, eq(itemKey, $('itemKey')), eq(source, $('source')))),
      ),
      prune: prepareWrite(db, db.delete(results).where(and(ofOthers, eq(results.current, 0)))),
    };
  }

  read({ key, revision }: Revision): Map<Slot, StoredResult> {
    return bySlot(this.#sql.read({ key, revision }));
  }

  /** Enough to plan by, and cheaper than `read`. */
  outcomes({ key, revision }: Revision): Map<Slot, Pick<StoredResult, 'outcome'>> {
    return bySlot(this.#sql.outcomes({ key, revision }));
  }

  hasOtherRevisions({ key, revision }: Revision): boolean {
    return this.#sql.other({ key, revision }).length > 0;
  }

  put(row: ResultRow): void {
    this.#sql.put(row);
  }

  remove({ key, revision }: Revision, itemKey: number, source: string): void {
    this.#sql.remove({ key, revision, itemKey, source });
  }

  /** Keeps this content version, which is complete, and the session's present one, which may be in progress. */
  pruneRevisions({ key, revision }: Revision): void {
    this.#sql.prune({ key, revision });
  }

  /** How many valid results of these items each session has. One pass, so that a scan plans only the rest. */
  countValid(itemKeys: readonly number[], { withErrors }: { withErrors: boolean }): Map<number, number> {
    // The plus keeps SQLite on the primary key, which is already in session order.
    const isWanted = and(inArray(sql`+${results.itemKey}`, [...itemKeys]), eq(results.current, 1));
    const rows = this.#db
      .select({ key: results.sessionKey, count: sql<number>`count(*)` })
      .from(results)
      .where(and(isWanted, withErrors ? undefined : ne(results.outcome, 'error')))
      .groupBy(results.sessionKey)
      .values();
    return new Map(rows as [number, number][]);
  }

  sessionsWithErrors(itemKeys: readonly number[]): Set<number> {
    const rows = this.#db
      .selectDistinct({ key: results.sessionKey })
      .from(results)
      .where(
        and(inArray(results.itemKey, [...itemKeys]), eq(results.outcome, 'error'), eq(results.current, 1)),
      )
      .all();
    return new Set(rows.map(({ key }) => key));
  }
}

function bySlot<Row extends { itemKey: number; source: string }>(rows: Row[]): Map<Slot, Row> {
  const found = new Map<Slot, Row>();
  for (const row of rows) found.set(slotOf(row.itemKey, row.source), row);
  return found;
}
