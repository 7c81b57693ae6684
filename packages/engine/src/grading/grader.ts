import { EventEmitter } from 'node:events';
import type { ResultStore, SessionIndex } from '@claudeye/cache';
import { type Db, write } from '@claudeye/db';
import type { Executor, Priority, Queue } from '@claudeye/queue';
import type { AlertLedger } from '../alerts/ledger.ts';
import { RefusedError } from '../errors.ts';
import type { EngineEvents } from '../events.ts';
import { inputsFor, inputsHashOf, takesInputs } from '../results/inputs.ts';
import type { Pinned } from '../sessions/pinned.ts';
import type { Item, Suite } from '../suite.ts';
import type { Completion } from './completion.ts';
import { type Ending, GRADED, Grading, type Job } from './grading.ts';
import { type Demand, type Planned, plan } from './planner.ts';

interface Parts {
  readonly db: Db;
  readonly index: SessionIndex;
  readonly store: ResultStore;
  readonly ledger: AlertLedger;
  readonly completion: Completion;
  readonly queue: Queue<Job>;
  readonly events: EngineEvents;
  readonly executorOf: (item: Item) => Executor<Job>;
}

/** How many more new jobs a scan may add. */
export interface Budget {
  jobs: number;
}

const idOf = (group: string, sessionKey: number) =>
  group === GRADED ? sessionKey : `${sessionKey} ${group}`;

/** Turns demands into gradings and their jobs, and keeps track of those in progress. */
export class Grader extends EventEmitter<{ ended: [Grading, Ending] }> {
  readonly #open = new Map<number | string, Grading>();
  #isClosed = false;

  constructor(private readonly parts: Parts) {
    super();
  }

  inProgress(group: string, sessionKey: number): Grading | undefined {
    return this.#open.get(idOf(group, sessionKey));
  }

  /**
   * Enqueues what the sessions lack, and returns each one's grading if it has one. That can be a grading
   * of earlier content: once started it runs to its end, so that a live session gets verdicts at all.
   */
  request(
    suite: Suite,
    sessions: readonly Pinned[],
    demand: Demand,
    priority: Priority,
    budget: Budget = { jobs: Infinity },
  ): (Grading | undefined)[] {
    if (this.#isClosed) throw new RefusedError('Claudeye is shutting down.');
    if (sessions.length === 0) return [];
    // Planning shares a transaction with the debt, so that no other process can settle in between.
    const plans = write(this.parts.db, () =>
      sessions.map((session) => this.#plan(suite, session, demand, budget)),
    );
    return sessions.map((session, position) => {
      const planned = plans[position] ?? [];
      const grading =
        this.inProgress(demand.group, session.key) ?? this.#begin(suite, session, demand, planned);
      if (!grading) return undefined;
      const add = (job: Job) => this.parts.queue.add(job, priority, this.parts.executorOf(job.item));
      for (const work of planned) {
        const job = grading.jobs.get(work.slot) ?? this.#createJob(grading, work);
        job.isRetry ||= work.isRetry;
        add(job);
      }
      if (priority === 'high') grading.jobs.forEach(add);
      if (planned.length > 0) this.parts.events.changed(session, 'results');
      return grading;
    });
  }

  /** The jobs store nothing, and are still wanted. */
  cancel(jobs: readonly Job[]): void {
    for (const job of jobs) {
      this.parts.queue.cancel(job);
      job.grading.jobs.delete(job.slot);
      job.grading.wasCut = true;
    }
    const emptied = [...new Set(jobs.map((job) => job.grading))].filter((grading) => grading.jobs.size === 0);
    try {
      // Only a re-run was cancelled, perhaps, and the results are complete after all.
      const ran = emptied.filter((grading) => grading.fresh.size > 0);
      if (ran.length > 0)
        write(this.parts.db, () => ran.map((grading) => this.parts.completion.finish(grading)));
    } finally {
      for (const grading of emptied) this.end(grading, 'stopped');
    }
  }

  end(grading: Grading, ending: Ending): void {
    const id = idOf(grading.group, grading.session.key);
    if (this.#open.get(id) !== grading) return;
    this.#open.delete(id);
    for (const job of grading.jobs.values()) this.parts.queue.cancel(job);
    grading.jobs.clear();
    grading.end(ending);
    this.parts.events.changed(grading.session, 'results');
    this.emit('ended', grading, ending);
  }

  endAll(ending: Ending, spare?: (grading: Grading) => boolean): void {
    for (const grading of [...this.#open.values()]) {
      if (!spare?.(grading)) this.end(grading, ending);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.endAll('stopped');
  }

  #plan(suite: Suite, session: Pinned, demand: Demand, budget: Budget): Planned[] {
    const { index, store, ledger, completion } = this.parts;
    // Later content has been seen since this was pinned, and must not be displaced by it.
    if (!index.isCurrent(session)) return [];
    let open = this.inProgress(demand.group, session.key);
    if (open && (open.session.revision !== session.revision || open.suite !== suite)) {
      if (open.hasStarted) return [];
      this.end(open, 'superseded');
      open = undefined;
    }

    const planned = plan(store, ledger, suite, session, demand).filter(
      ({ slot }) => open?.jobs.has(slot) || budget.jobs-- > 0,
    );
    if (demand.group !== GRADED) return planned;
    if (demand.startsOver) for (const { item, source } of planned) store.remove(session, item.key, source);
    if (planned.length > 0) {
      const hasMissing = planned.some((work) => work.isMissing);
      ledger.begin(suite, session, demand.startsOver ? 'all' : hasMissing ? 'recompute' : undefined);
    } else if (!open && ledger.isInDebt(suite, session)) {
      completion.settle(suite, session);
    }
    return planned;
  }

  #begin(suite: Suite, session: Pinned, { group }: Demand, planned: Planned[]): Grading | undefined {
    if (planned.length === 0) return undefined;
    const grading = new Grading(suite, session, group);
    this.#open.set(idOf(group, session.key), grading);
    return grading;
  }

  #createJob(grading: Grading, { item, source, slot, reason, isRetry }: Planned): Job {
    const { suite, session } = grading;
    const stored = takesInputs(item) ? this.parts.store.read(session) : undefined;
    const inputs = stored && inputsFor(item, suite, session, stored);
    const inputsHash = stored ? inputsHashOf(item, suite, session, stored) : null;
    const task = { type: 'item', item: item.index, source, inputs } as const;
    const job = { item, source, slot, reason, isRetry, inputsHash, grading, session, task, code: item };
    grading.jobs.set(slot, job);
    return job;
  }
}
