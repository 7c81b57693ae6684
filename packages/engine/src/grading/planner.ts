import type { ResultStore } from '@claudeye/cache';
import type { AlertLedger } from '../alerts/ledger.ts';
import { type Wanted, wantedOf } from '../results/wanted.ts';
import type { Pinned } from '../sessions/pinned.ts';
import type { Item, Suite } from '../suite.ts';
import { GRADED, type Reason } from './grading.ts';

/** What is asked of a session. Missing results of its items always run. */
export interface Demand {
  readonly group: string;
  readonly items: readonly Item[];
  /** Narrows it to some of those items' results. */
  readonly only?: (wanted: Wanted, session: Pinned) => boolean;
  /** Gives a reason to run a result again although it is valid. */
  readonly force?: (wanted: Wanted, session: Pinned) => Reason | undefined;
  readonly retriesErrors?: boolean;
  /** Re-run All: the results go first, and every alert is owed. */
  readonly startsOver?: boolean;
}

export interface Planned extends Wanted {
  readonly reason: Reason;
  readonly isRetry: boolean;
  readonly isMissing: boolean;
}

/** Work is what is wanted minus what is valid, so nothing about it has to survive a crash. */
export function plan(
  store: ResultStore,
  ledger: AlertLedger,
  suite: Suite,
  session: Pinned,
  demand: Demand,
): Planned[] {
  const stored = store.outcomes(session);
  let whyMissing: Reason | undefined;
  const explainMissing = (): Reason => {
    if (stored.size > 0 && ledger.lastFired(suite, session) === session.revision) return 'code changed';
    return store.hasOtherRevisions(session) ? 'content changed' : 'new session';
  };

  const planned: Planned[] = [];
  for (const wanted of wantedOf(demand.items, session)) {
    if (demand.only && !demand.only(wanted, session)) continue;
    const { item, source, slot } = wanted;
    const outcome = stored.get(slot)?.outcome;
    const isMissing = outcome === undefined;
    const isRetry = outcome === 'error' && demand.retriesErrors === true;
    let reason = isRetry || demand.startsOver ? 'request' : demand.force?.(wanted, session);
    if (!reason && isMissing) reason = whyMissing ??= explainMissing();
    if (reason) planned.push({ item, source, slot, reason, isRetry, isMissing });
  }
  return planned;
}

/** Whatever a session lacks of its evals and enrichments. */
export const gradeDemand = (suite: Suite): Demand => ({ group: GRADED, items: suite.graded });
