import type { ResultStore } from '@claudeye/cache';
import { type Db, results, write } from '@claudeye/db';
import type { Progress, Queue } from '@claudeye/queue';
import { and, eq, inArray } from 'drizzle-orm';
import type { Courier } from '../alerts/courier.ts';
import { NotFoundError } from '../errors.ts';
import type { EngineEvents } from '../events.ts';
import type { Grader } from '../grading/grader.ts';
import type { Job } from '../grading/grading.ts';
import { gradeDemand } from '../grading/planner.ts';
import type { Remote } from '../remote.ts';
import type { Scanner } from '../scanning/scanner.ts';
import type { Sweeper } from '../scanning/sweeper.ts';
import type { Surveyor } from '../sessions/surveyor.ts';
import type { Suite } from '../suite.ts';
import type { JobLists, JobQuery } from './job-lists.ts';

interface Parts {
  readonly db: Db;
  readonly store: ResultStore;
  readonly queue: Queue<Job>;
  readonly progress: Progress;
  readonly grader: Grader;
  readonly surveyor: Surveyor;
  readonly sweeper: Sweeper;
  readonly scanner: Scanner;
  readonly lists: JobLists;
  readonly courier: Courier;
  readonly events: EngineEvents;
  readonly suite: () => Suite;
  readonly remote: Remote | undefined;
}

/** The queue as people and scripts see and steer it. */
export class QueueControl {
  constructor(private readonly parts: Parts) {}

  status() {
    const { queue, progress, sweeper, scanner, events, remote } = this.parts;
    const { runtime, loadedAt } = this.parts.suite();
    const processing = queue.processing().length;
    return {
      pending: queue.size - processing,
      processing,
      /** Deliveries that this process has still to send. */
      pendingAlerts: this.parts.courier.pendingCount,
      isPaused: queue.isPaused,
      // Beside the remote workers' slots, one of this machine's counts only while an action or a view has it.
      concurrency: remote ? Math.max(remote.concurrency, processing) : runtime.options.concurrency,
      ...progress.report(queue.size + sweeper.outlook().jobs),
      scanner: scanner.status(),
      problems: events.problems,
      /** Changes whenever the evals file is reloaded. */
      evalsLoadedAt: loadedAt,
      remote: remote?.status() ?? null,
    };
  }

  list(query: JobQuery) {
    return this.parts.lists.list(query);
  }

  /** The errors in the history, grouped by item and message, commonest first. */
  errors() {
    return this.parts.lists.errors();
  }

  /** Resolves once the scan's jobs are enqueued. */
  scan(): Promise<void> {
    return this.parts.scanner.scan();
  }

  pause(): void {
    this.parts.queue.pause();
  }

  resume(): void {
    this.parts.queue.resume();
  }

  /** One job, or without an id all of them. They store nothing, and the next scan or opening finds them again. */
  cancel({ id }: { id?: number } = {}): { cancelled: number } {
    const { queue, grader, sweeper } = this.parts;
    const tickets = [...queue.pending(), ...queue.processing()].filter(
      (ticket) => id === undefined || ticket.id === id,
    );
    if (id === undefined) sweeper.stopEnqueuing();
    else if (tickets.length === 0) throw new NotFoundError(`The job ${id} is no longer in the queue.`);
    grader.cancel(tickets.map(({ job }) => job));
    return { cancelled: tickets.length };
  }

  /** Runs every errored eval and enrichment again. Filters and collectors follow when their view is next open. */
  async retryErrors(): Promise<{ sessions: number }> {
    const { db, store, surveyor, sweeper, events } = this.parts;
    const suite = this.parts.suite();
    const inViews = suite.items
      .filter(({ kind }) => kind === 'filters' || kind === 'aggregates')
      .map(({ key }) => key);
    const isViewError = and(inArray(results.itemKey, inViews), eq(results.outcome, 'error'));
    if (write(db, () => db.delete(results).where(isViewError).run().changes) > 0)
      events.emit('change', { what: 'results' });

    const errored = store.sessionsWithErrors(suite.graded.map(({ key }) => key));
    const sightings = (await surveyor.survey()).sightings.filter(
      ({ known }) => known && errored.has(known.key),
    );
    await sweeper.run(sightings, { suite, demand: { ...gradeDemand(suite), retriesErrors: true } });
    return { sessions: sightings.length };
  }
}

export type QueueStatus = ReturnType<QueueControl['status']>;
