import { once } from 'node:events';
import { within } from '@claudeye/engine/time';
import type { Runtime } from '@claudeye/evals-runtime';
import { type Job, Worker } from 'bullmq';
import { type Assignment, type Order, order } from '../protocol.ts';
import type { RedisLink } from '../redis-link.ts';
import { reasonOf } from '../remote-error.ts';
import type { Copies } from './copies.ts';
import { type Outcome, runOrder } from './run-order.ts';

/** A dead worker's orders move on within a lock and two checks. User code never blocks this process. */
const LOCK_MS = 8000;
const STALLED_CHECK_MS = 1000;
const HAND_BACK_MS = 1000;

interface Parts {
  readonly workerId: string;
  readonly name: string;
  readonly redis: RedisLink;
  readonly runtime: Runtime;
  readonly copies: Copies;
  readonly onFailure: (message: string) => void;
}

/** Takes orders from one BullMQ queue, and runs them on one version of the evals file. */
export class Shift {
  readonly #worker: Worker<unknown>;
  /** The assignment's items, each as this worker's evals file has it. */
  readonly #items;
  #hasEnded = false;

  constructor(
    private readonly parts: Parts,
    { queueName, items }: Assignment,
  ) {
    const { manifest, options } = parts.runtime;
    this.#items = items.map(({ kind, name, timeoutMs, retries }) => {
      const own = manifest.items.find((item) => item.kind === kind && item.name === name);
      return own && { ...own, timeoutMs, retries };
    });
    this.#worker = new Worker<unknown>(queueName, (job, _token, signal) => this.#take(job, signal), {
      connection: parts.redis.client,
      concurrency: options.concurrency,
      lockDuration: LOCK_MS,
      stalledInterval: STALLED_CHECK_MS,
    })
      .on('error', () => {})
      .on('lockRenewalFailed', (orderIds) => {
        for (const id of orderIds) this.cancel(id);
      });
  }

  cancel(orderId: string): void {
    this.#worker.cancelJob(orderId);
  }

  /** Aborts the orders in progress. Their jobs go back to the server at once, if Redis is there. */
  async end(): Promise<void> {
    this.#hasEnded = true;
    this.#worker.cancelAllJobs();
    await within(HAND_BACK_MS, this.#worker.close(!this.parts.redis.isReady));
  }

  async #take(job: Job<unknown>, signal = new AbortController().signal) {
    const { workerId, name, onFailure } = this.parts;
    const tell = (outcome: Outcome) => void job.updateProgress({ workerId, ...outcome }).catch(() => {});
    const nothing = { results: [], returned: [] };
    if (this.#hasEnded) return { workerId, ...nothing };
    tell(nothing);
    try {
      return { workerId, ...(await this.#run(order.parse(job.data), signal, tell)) };
    } catch (error) {
      // No fault of the evals, so it must not become a result. The server tries the jobs again.
      if (signal.aborted) return { workerId, ...nothing };
      onFailure(`Gave jobs back: ${reasonOf(error)}`);
      throw new Error(`The worker ${name} gave jobs back: ${reasonOf(error)}`);
    }
  }

  async #run({ session, jobs, isLast }: Order, signal: AbortSignal, tell: (outcome: Outcome) => void) {
    const { files, fetched, giveBack } = this.parts.copies.borrow(session);
    let isSpent = isLast;
    let isWrong = false;
    const noted = (outcome: Outcome) => {
      isSpent &&= outcome.returned.length === 0;
      isWrong ||= outcome.results.some(([, result]) => result.outcome === 'content-changed');
      return outcome;
    };
    try {
      const works = jobs.map(({ item, source }, position) => {
        const code = this.#items[item];
        if (!code) throw new Error('The order names an item that the assignment lacks.');
        return { position, code, session: files, task: { type: 'item', item: code.index, source } as const };
      });
      await Promise.race([fetched, once(signal, 'abort')]);
      const onWait = (outcome: Outcome) => tell(noted(outcome));
      return noted(await runOrder(this.parts.runtime.items, works, { signal, isLast, onWait }));
    } finally {
      giveBack(isSpent || isWrong);
    }
  }
}
