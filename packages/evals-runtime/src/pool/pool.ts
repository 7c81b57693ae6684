import { EventEmitter, once } from 'node:events';
import type { Worker } from './worker.ts';

/** A worker that owes an answer for this long counts as blocked. */
const BLOCKED_MS = 250;
const IDLE_MS = 30_000;

export interface PoolOptions {
  /** How many workers keep the cores busy. */
  readonly size: number;
  /** How many there may be while user code has the others blocked. */
  readonly maxSize: number;
  readonly start: () => Worker;
  /** A worker that is already running. The pool then always keeps one. */
  readonly first?: Worker;
}

export interface Wish {
  /** The worker that holds the batch's transcript, and whether that is worth a wait behind its other work. */
  readonly holder?: Worker;
  readonly isWorthWaiting: boolean;
  /** The batch must have a worker to itself. */
  readonly isAlone: boolean;
}

/** Decides which worker gets what, and starts and stops them. */
export class Pool {
  readonly #workers = new Set<Worker>();
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #idleTimer = setTimeout(() => this.#shrink(), IDLE_MS).unref();
  #isClosed = false;

  constructor(readonly options: PoolOptions) {
    if (options.first) this.#adopt(options.first);
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Calls `use` with a worker in the turn in which it was chosen. Undefined once aborted or closed. */
  async withWorker<T>(
    wish: Wish,
    signal: AbortSignal,
    use: (worker: Worker) => Promise<T>,
  ): Promise<T | undefined> {
    while (!signal.aborted && !this.#isClosed) {
      const worker = wish.isAlone ? this.#pickAlone() : this.#pickShared(wish);
      if (worker) {
        worker.isReserved = wish.isAlone;
        return use(worker);
      }
      const timer = setTimeout(() => this.#changes.emit('change'), BLOCKED_MS / 2);
      await once(this.#changes, 'change');
      clearTimeout(timer);
    }
    return undefined;
  }

  /** The worker best placed to read sessions, unless user code has them all blocked. */
  pickReader(): Worker | undefined {
    const best = leastBy(this.#shared().filter(isUnblocked), (worker) => worker.readCount);
    return best?.readCount === 0 ? best : (this.#grow(this.options.size) ?? best);
  }

  /** Starts a worker for work that is about to come, unless there is one. */
  warmUp(): void {
    this.#grow(1);
  }

  async close(graceMs: number): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#idleTimer);
    await Promise.all([...this.#workers].map((worker) => worker.close(graceMs)));
  }

  #pickShared({ holder, isWorthWaiting }: Wish): Worker | undefined {
    const shared = this.#shared();
    if (
      holder &&
      shared.includes(holder) &&
      (holder.batchCount === 0 || (isWorthWaiting && isUnblocked(holder)))
    ) {
      return holder;
    }
    const responsive = shared.filter((worker) => worker.isResponsive);
    const best = leastBy(responsive, (worker) => worker.batchCount);
    if (best?.batchCount === 0) return best;
    const limit = shared.some(isUnblocked) ? this.options.size : this.options.maxSize;
    return this.#grow(limit) ?? best;
  }

  #pickAlone(): Worker | undefined {
    const idle = this.#shared().find((worker) => worker.batchCount + worker.readCount === 0);
    return idle ?? this.#grow(this.options.maxSize);
  }

  #shared(): Worker[] {
    return [...this.#workers].filter((worker) => !worker.isRetired && !worker.isReserved && worker.isAlive);
  }

  #grow(limit: number): Worker | undefined {
    const inService = [...this.#workers].filter((worker) => !worker.isRetired).length;
    return inService < limit && !this.#isClosed ? this.#adopt(this.options.start()) : undefined;
  }

  #adopt(worker: Worker): Worker {
    this.#workers.add(worker);
    worker.onChange = () => {
      if (!worker.isAlive) this.#workers.delete(worker);
      if (!this.#isClosed) this.#idleTimer.refresh();
      this.#changes.emit('change');
    };
    return worker;
  }

  #shrink(): void {
    const idle = this.#shared().filter((worker) => worker.batchCount + worker.readCount === 0);
    for (const worker of idle.slice(this.options.first ? 1 : 0)) void worker.close(IDLE_MS);
  }
}

const isUnblocked = (worker: Worker) => worker.overdueMs < BLOCKED_MS;

const leastBy = <T>(values: T[], measure: (value: T) => number) =>
  values.sort((a, b) => measure(a) - measure(b))[0];
