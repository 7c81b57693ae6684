import type { ResultStore, Slot, StoredResult } from '@claudeye/cache';
import type { Courier } from '../alerts/courier.ts';
import type { AlertLedger } from '../alerts/ledger.ts';
import { inputsHashOf, takesInputs } from '../results/inputs.ts';
import { type SessionReport, summarize } from '../results/summarize.ts';
import { wantedOf } from '../results/wanted.ts';
import type { Pinned } from '../sessions/pinned.ts';
import type { Suite } from '../suite.ts';
import { GRADED, type Grading } from './grading.ts';

interface Parts {
  readonly store: ResultStore;
  readonly ledger: AlertLedger;
  readonly courier: Courier;
}

/** What follows from a grading's last result. Call it in the transaction that stores that result. */
export class Completion {
  constructor(private readonly parts: Parts) {}

  /** `justStored` are the results of this transaction. When the suite wants no others, none is read. */
  finish(grading: Grading, justStored?: ReadonlyMap<Slot, StoredResult>): void {
    const { suite, session, group, fresh } = grading;
    const isAll =
      group === GRADED &&
      justStored?.size === wantedOf(suite.graded, session).length &&
      !suite.items.some(takesInputs);
    const stored = isAll ? justStored : this.parts.store.read(session);
    this.#dropOutdatedDependents(suite, session, stored);
    if (group === GRADED) grading.report = this.settle(suite, session, fresh, stored);
  }

  /** If the session's results are complete, turns its debt into deliveries and returns its report. */
  settle(
    suite: Suite,
    session: Pinned,
    fresh?: ReadonlySet<Slot>,
    stored: ReadonlyMap<Slot, StoredResult> = this.parts.store.read(session),
  ): SessionReport | undefined {
    const { store, ledger, courier } = this.parts;
    const { report, isComplete } = summarize(suite, session, stored, fresh);
    if (!isComplete || suite.graded.length === 0) return undefined;
    store.pruneRevisions(session);
    const owes = ledger.settle(suite, session);
    const owed = owes ? suite.alerts.filter((alert) => owes === 'all' || !alert.suppressOnRecompute) : [];
    if (owed.length > 0) courier.post(suite, session.key, report, owed);
    return report;
  }

  #dropOutdatedDependents(suite: Suite, session: Pinned, stored: ReadonlyMap<Slot, StoredResult>): void {
    for (const { item, source, slot } of wantedOf(suite.items.filter(takesInputs), session)) {
      const row = stored.get(slot);
      if (row && row.inputsHash !== inputsHashOf(item, suite, session, stored)) {
        this.parts.store.remove(session, item.key, source);
      }
    }
  }
}
