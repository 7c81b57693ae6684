import type { StoredResult } from '@claudeye/cache';
import { type Db, history, preparePut, write } from '@claudeye/db';
import type { Ticket } from '@claudeye/queue';
import { gte, lt, sql } from 'drizzle-orm';
import { stackOf } from '../results/run-results.ts';
import type { Job } from './grading.ts';

/** Finished jobs, kept for a while and across restarts. */
export class History {
  readonly #put;

  constructor(
    private readonly db: Db,
    private readonly ttlMs: number,
  ) {
    this.#put = preparePut(db, history);
  }

  record({ job, priority, enqueuedAt }: Ticket<Job>, result: StoredResult): void {
    this.#put({
      suiteKey: job.grading.suite.key,
      sessionKey: job.session.key,
      itemKey: result.itemKey,
      source: result.source,
      priority,
      reason: result.reason,
      outcome: result.outcome,
      enqueuedAt,
      finishedAt: result.ranAt,
      durationMs: result.durationMs,
      error: result.outcome === 'error' ? result.message : null,
      stack: stackOf(result) ?? null,
    });
  }

  /** The key of the oldest job that has not expired. Keys rise with time, so this reads only the expired ones. */
  firstKey(): number {
    const isLive = gte(history.finishedAt, Date.now() - this.ttlMs);
    const first = this.db.select({ key: history.key }).from(history).where(isLive).orderBy(history.key).get();
    return first?.key ?? Number.MAX_SAFE_INTEGER;
  }

  prune(): void {
    write(this.db, () =>
      this.db
        .delete(history)
        .where(lt(history.key, sql`${this.firstKey()}`))
        .run(),
    );
  }
}
