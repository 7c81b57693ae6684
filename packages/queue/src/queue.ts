import { EventEmitter } from 'node:events';
import { type Entry, type Slot, Station } from './station.ts';
import type { Executor, Priority, Ticket } from './types.ts';

/**
 * Hands jobs to executors: high before low, otherwise in order, and never more batches at once than an
 * executor's concurrency. A job is identified by its object. Emits `change` once per burst of changes.
 */
export class Queue<Job extends object> extends EventEmitter<{ change: [] }> {
  readonly #entries = new Map<Job, Entry<Job>>();
  readonly #stations = new Map<Executor<Job>, Station<Job>>();
  #lastId = 0;
  #isPaused = false;
  #isWaking = false;

  get isPaused(): boolean {
    return this.#isPaused;
  }

  /** Jobs that are waiting or in progress. */
  get size(): number {
    return this.#entries.size;
  }

  /** Jobs that no slot has taken yet. */
  get waitingCount(): number {
    return [...this.#stations.values()].reduce((sum, station) => sum + station.waitingCount, 0);
  }

  /** Adding a job that is already here only raises its priority. */
  add(job: Job, priority: Priority, executor: Executor<Job>): void {
    const known = this.#entries.get(job);
    if (!known) {
      const station = this.#stations.get(executor) ?? new Station(executor);
      this.#stations.set(executor, station);
      const entry = {
        id: ++this.#lastId,
        job,
        priority,
        enqueuedAt: Date.now(),
        startedAt: undefined,
        station,
      };
      this.#entries.set(job, entry);
      station.join(entry, 'tail');
    } else if (priority === 'high' && known.priority === 'low') {
      const isWaiting = known.node !== undefined;
      if (isWaiting) known.station.leave(known);
      known.priority = priority;
      if (isWaiting) known.station.join(known, 'tail');
    }
    this.wake();
  }

  /** Drops a job. If it is in progress, its batch is aborted and the rest of the batch runs later. */
  cancel(job: Job): void {
    const entry = this.#entries.get(job);
    if (!entry) return;
    const { slot } = entry;
    const isInProgress = slot && firstOf(slot) === entry;
    this.#remove(entry);
    if (isInProgress) slot.controller.abort();
  }

  /** Jobs in progress finish; no other starts until `resume`. */
  pause(): void {
    this.#isPaused = true;
    this.wake();
  }

  resume(): void {
    this.#isPaused = false;
    this.wake();
  }

  ticketOf(job: Job): Ticket<Job> | undefined {
    return this.#entries.get(job);
  }

  /** The job that each busy slot is on. */
  processing(): Ticket<Job>[] {
    return this.#slots().flatMap((slot) => firstOf(slot) ?? []);
  }

  /** Every other job, in the order in which they will start. */
  *pending(): Generator<Ticket<Job>> {
    for (const slot of this.#slots()) yield* [...slot.entries].slice(1);
    for (const priority of ['high', 'low'] as const) {
      for (const station of this.#stations.values()) yield* station.lines[priority];
    }
  }

  /** Fills free slots. It waits for the caller's synchronous work, so jobs added together can share a batch. */
  wake(): void {
    if (this.#isWaking) return;
    this.#isWaking = true;
    queueMicrotask(() => {
      this.#isWaking = false;
      for (const station of this.#isPaused ? [] : this.#stations.values()) {
        for (let slot = station.take(); slot; slot = station.take()) void this.#run(station, slot);
      }
      this.emit('change');
    });
  }

  async #run(station: Station<Job>, slot: Slot<Job>): Promise<void> {
    const jobs = [...slot.entries].map((entry) => entry.job);
    const entryOf = (job: Job) => {
      const entry = this.#entries.get(job);
      return entry?.slot === slot ? entry : undefined;
    };
    const putBack = (returned: readonly Job[]) => {
      for (const entry of returned.toReversed().flatMap((job) => entryOf(job) ?? [])) {
        station.leave(entry);
        station.join(entry, 'head');
      }
      this.wake();
    };
    const finish = (job: Job) => {
      const entry = entryOf(job);
      if (entry) this.#remove(entry);
      return entry;
    };
    await station.executor.run({ jobs, signal: slot.controller.signal, finish, putBack });
    station.slots.delete(slot);
    putBack([...slot.entries].map((entry) => entry.job));
  }

  #remove(entry: Entry<Job>): void {
    entry.station.leave(entry);
    this.#entries.delete(entry.job);
    this.wake();
  }

  #slots(): Slot<Job>[] {
    return [...this.#stations.values()].flatMap((station) => [...station.slots]);
  }
}

const firstOf = <Job>(slot: Slot<Job>): Entry<Job> | undefined => slot.entries.values().next().value;
