import type { Revision, SessionIndex } from '@claudeye/cache';
import { type Db, debts, fired, preparePut, prepareRead, prepareWrite } from '@claudeye/db';
import { and, eq, sql } from 'drizzle-orm';

const $ = sql.placeholder;

/** `recompute` is owed only to the alerts with `suppressOnRecompute: false`. */
export type Owes = typeof debts.$inferSelect.owes;

interface SuiteKey {
  readonly key: number;
}

const keysOf = (suite: SuiteKey, { key, revision }: Revision) => ({
  suiteKey: suite.key,
  sessionKey: key,
  revision,
});

/** Which alerts each grading owes, and for which content they last fired. Change it only in a transaction. */
export class AlertLedger {
  readonly #sql;

  constructor(
    db: Db,
    private readonly index: SessionIndex,
  ) {
    const ofSuite = eq(debts.suiteKey, $('suiteKey'));
    const ofSession = and(ofSuite, eq(debts.sessionKey, $('sessionKey')));
    const ofRevision = and(ofSession, eq(debts.revision, $('revision')));
    const firedOf = and(eq(fired.suiteKey, $('suiteKey')), eq(fired.sessionKey, $('sessionKey')));
    this.#sql = {
      debt: prepareRead(db, db.select({ owes: debts.owes }).from(debts).where(ofRevision)),
      debtors: prepareRead(db, db.select({ sessionKey: debts.sessionKey }).from(debts).where(ofSuite)),
      putDebt: preparePut(db, debts),
      dropDebt: prepareWrite(db, db.delete(debts).where(ofRevision)),
      dropDebts: prepareWrite(db, db.delete(debts).where(ofSession)),
      fired: prepareRead(db, db.select({ revision: fired.revision }).from(fired).where(firedOf)),
      putFired: preparePut(db, fired),
    };
  }

  lastFired(suite: SuiteKey, session: Revision): number | undefined {
    return this.#sql.fired(keysOf(suite, session))[0]?.revision;
  }

  /** Records a grading. Content that has not fired yet owes every alert, whatever the `cause`. */
  begin(suite: SuiteKey, session: Revision, cause: Owes | undefined): void {
    const keys = keysOf(suite, session);
    const owes = this.lastFired(suite, session) === session.revision ? cause : 'all';
    if (owes === 'all' || (owes && !this.isInDebt(suite, session))) this.#sql.putDebt({ owes, ...keys });
  }

  isInDebt(suite: SuiteKey, session: Revision): boolean {
    return this.#sql.debt(keysOf(suite, session)).length > 0;
  }

  debtors(suite: SuiteKey): Set<number> {
    return new Set(this.#sql.debtors({ suiteKey: suite.key }).map(({ sessionKey }) => sessionKey));
  }

  /** Takes the debt, so that exactly one process learns what it was. */
  settle(suite: SuiteKey, session: Revision): Owes | undefined {
    const keys = keysOf(suite, session);
    const owes = this.#sql.debt(keys)[0]?.owes;
    if (!owes) return undefined;
    // Debts of earlier content can never be completed once the present content is.
    (this.index.isCurrent(session) ? this.#sql.dropDebts : this.#sql.dropDebt)(keys);
    this.#sql.putFired(keys);
    return owes;
  }
}
