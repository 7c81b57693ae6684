import type { Item, Job } from '@claudeye/engine';

/** How much work, going by earlier runs, one order may hold. */
const BATCH_MS = 50;
const MAX_BATCH_JOBS = 200;

/** What each item has taken lately, which tells the quick jobs from the slow. */
export class Costs {
  readonly #ms = new WeakMap<Item, number>();

  record(item: Item, durationMs: number): void {
    this.#ms.set(item, 0.7 * (this.#ms.get(item) ?? durationMs) + 0.3 * durationMs);
  }

  /** How many of these to send as one order: those of one grading that are known to be quick. */
  batchSize(waiting: Iterable<Job>): number {
    let first: Job | undefined;
    let count = 0;
    let totalMs = 0;
    for (const job of waiting) {
      // A job that may be retried goes alone, so that one worker counts all its attempts.
      totalMs += job.item.retries > 0 ? Infinity : (this.#ms.get(job.item) ?? Infinity);
      if (first && (totalMs > BATCH_MS || job.grading !== first.grading || count === MAX_BATCH_JOBS)) break;
      first ??= job;
      count++;
    }
    return count;
  }
}
