import type { ResultStore, SessionIndex, Slot, StoredResult } from '@claudeye/cache';
import { type Db, write } from '@claudeye/db';
import { hasReturned, type Returned, type TaskResult } from '@claudeye/evals-runtime';
import type { Batch, Progress, Ticket } from '@claudeye/queue';
import type { AlertLedger } from '../alerts/ledger.ts';
import type { EngineEvents } from '../events.ts';
import type { Completion } from './completion.ts';
import type { Grader } from './grader.ts';
import type { Grading, Job } from './grading.ts';
import type { History } from './history.ts';

interface Parts {
  readonly db: Db;
  readonly index: SessionIndex;
  readonly store: ResultStore;
  readonly history: History;
  readonly ledger: AlertLedger;
  readonly completion: Completion;
  readonly grader: Grader;
  readonly progress: Progress;
  readonly events: EngineEvents;
}

type Finished = [Ticket<Job>, Returned & TaskResult];

/** The one way in which results enter the cache, wherever their jobs ran. */
export class Committer {
  constructor(private readonly parts: Parts) {}

  /** Results, their history and the alerts that they complete are stored together or not at all. */
  commit(batch: Batch<Job>, results: readonly [Job, TaskResult][]): void {
    const { db, index, grader, progress, events } = this.parts;
    const byGrading = new Map<Grading, Finished[]>();
    const outdated = new Set<Grading>();
    for (const [job, result] of results) {
      const ticket = batch.finish(job);
      if (!ticket) continue;
      const { grading } = job;
      grading.jobs.delete(job.slot);
      if (result.outcome === 'content-changed') outdated.add(grading);
      const finished = byGrading.get(grading) ?? [];
      byGrading.set(grading, finished);
      if (hasReturned(result)) finished.push([ticket, result]);
      else if (result.outcome === 'needs-results') grading.needsResults = true;
    }
    if (byGrading.size === 0) return;

    try {
      write(db, () => {
        for (const [grading, finished] of byGrading) this.#store(grading, finished);
        for (const { session } of outdated) index.distrust(session.key);
      });
    } catch (error) {
      // Running on would only spend the user's time and money on results that cannot be kept.
      events.report('cache', error);
      grader.endAll('stopped');
      return;
    }
    events.resolve('cache');
    for (const [grading, finished] of byGrading) {
      progress.count(finished.length);
      if (outdated.has(grading)) grader.end(grading, 'superseded');
      else if (grading.jobs.size === 0) grader.end(grading, grading.wasCut ? 'stopped' : 'finished');
      else events.changed(grading.session, 'results');
    }
  }

  #store(grading: Grading, finished: Finished[]): void {
    const { index, store, history, ledger, completion } = this.parts;
    const { suite, session } = grading;
    const current = index.isCurrent(session) ? 1 : 0;
    const ranAt = Date.now();
    const stored = new Map<Slot, StoredResult>();
    for (const [ticket, { outcome, score, message, detail, durationMs }] of finished) {
      const { item, source, slot, reason, isRetry, inputsHash } = ticket.job;
      // The stored outcome decides, since another process may have retried it first.
      if (isRetry && outcome === 'fail' && store.outcomes(session).get(slot)?.outcome === 'error') {
        ledger.begin(suite, session, 'all');
      }
      const row = {
        sessionKey: session.key,
        revision: session.revision,
        itemKey: item.key,
        source,
        current,
        outcome,
        score: score ?? null,
        durationMs,
        ranAt,
        reason,
        message: message ?? null,
        detail: detail ?? null,
        inputsHash,
      } as const satisfies StoredResult & Record<string, unknown>;
      store.put(row);
      history.record(ticket, row);
      stored.set(slot, row);
      grading.fresh.add(slot);
      if (item.kind === 'actions') grading.actionResults = [...(grading.actionResults ?? []), row];
    }
    if (grading.jobs.size === 0) completion.finish(grading, stored);
  }
}
