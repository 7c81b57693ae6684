import { setImmediate as nextTurn } from 'node:timers/promises';
import type { SessionFiles } from '@claudeye/transcripts';
import { Child } from '../process/child.ts';
import {
  type Loaded,
  type LoadRequest,
  MAX_TIMER_MS,
  type Reading,
  type TaskBatch,
  type TimedResult,
  type WorkerApi,
  type WorkerEvents,
} from '../task.ts';

/** How long a worker that was told to stop something gets before it is killed. */
const STOP_GRACE_MS = 300;
/** The worker enforces time-outs itself. This much later, it must be blocked. */
const TIMEOUT_GRACE_MS = 1000;
const MIN_LOAD_TIMEOUT_MS = 10_000;
/** Far slower than reading really is, so that no task is killed for its transcript's size. */
const READ_BYTES_PER_MS = 10_000;

export interface WorkerOptions {
  readonly script: string;
  readonly stdout: 'inherit' | 'stderr';
  readonly itemTimeoutMs: number;
}

export interface BatchListener {
  readonly signal: AbortSignal;
  /** `isWaiting`: the next task is waiting, and no later one will start. */
  onProgress(results: TimedResult[], isWaiting: boolean): void;
}

interface Flight extends BatchListener {
  readonly bytes: number;
  isWaiting: boolean;
}

/** A process that has loaded the evals file, as seen from outside. */
export class Worker {
  readonly loaded: Promise<Loaded>;
  isLoading = true;
  /** It runs one batch, and takes nothing else meanwhile. */
  isReserved = false;
  /** Abandoned code may still be running in it, so it takes no more work and ends when it is idle. */
  isRetired = false;
  /** The batch that it was killed for, if it was blocked past that batch's time-out with no other work. */
  hungOn: number | undefined;
  /** Called whenever it may have become free. */
  onChange = () => {};
  readonly #child: Child<WorkerApi, WorkerEvents>;
  readonly #flights = new Map<number, Flight>();
  readonly #reads = new Set<{ bytes: number }>();
  #quietSince = performance.now();
  #graceMs = STOP_GRACE_MS;

  constructor(options: WorkerOptions, request: LoadRequest) {
    this.#child = new Child<WorkerApi, WorkerEvents>({
      script: options.script,
      stdout: request.isProbe ? 'ignore' : options.stdout,
      onHeard: () => (this.#quietSince = performance.now()),
      events: {
        progress: (id, results, isWaiting) => {
          const flight = this.#flights.get(id);
          if (!flight) return;
          flight.isWaiting = isWaiting;
          flight.onProgress(results, isWaiting);
          if (isWaiting) this.onChange();
        },
        retire: () => {
          this.isRetired = true;
        },
      },
    });
    void this.#child.exited.then(() => this.onChange());
    this.loaded = this.#load(request, Math.max(options.itemTimeoutMs, MIN_LOAD_TIMEOUT_MS));
  }

  get isAlive(): boolean {
    return this.#child.isAlive;
  }

  get batchCount(): number {
    return this.#flights.size;
  }

  get readCount(): number {
    return this.#reads.size;
  }

  /** Every batch in it has shown that it is only waiting, so another could start at once. */
  get isResponsive(): boolean {
    return [...this.#flights.values()].every((flight) => flight.isWaiting);
  }

  /** How long it has owed an answer, beyond what its reading explains. */
  get overdueMs(): number {
    if (this.isLoading || (this.isResponsive && this.#reads.size === 0)) return 0;
    return performance.now() - this.#quietSince - this.#readAllowanceMs() / 5;
  }

  /** Rejects with a `ChildExitError`, or with the error of `ready`. */
  async run(batch: TaskBatch, ready: Promise<unknown>, listener: BatchListener): Promise<TimedResult[]> {
    const bytes = batch.sessions.reduce((most, session) => Math.max(most, session.bytes), 0);
    const timeoutMs = batch.tasks.reduce((least, task) => Math.min(least, task.timeoutMs), MAX_TIMER_MS);
    const { signal } = listener;
    this.#expectAnswer();
    this.#flights.set(batch.id, { ...listener, bytes, isWaiting: false });
    let timer: NodeJS.Timeout | undefined;

    const watch = (sentAt: number) => {
      if (!this.#flights.has(batch.id) || signal.aborted) return;
      const limitMs = timeoutMs + TIMEOUT_GRACE_MS + this.#readAllowanceMs();
      const leftMs = Math.max(sentAt, this.#quietSince) + limitMs - performance.now();
      if (leftMs > 0) {
        // The extra turn reads any answer that arrived while this process was the slow one.
        timer = setTimeout(() => setImmediate(watch, sentAt), Math.min(leftMs, MAX_TIMER_MS));
      } else {
        if (this.#flights.size === 1) this.hungOn = batch.id;
        void this.kill();
      }
    };
    const abort = () => {
      this.isRetired = true;
      this.#child.api.abort(batch.id).catch(() => {});
      clearTimeout(timer);
      timer = setTimeout(() => this.kill(), STOP_GRACE_MS);
    };

    try {
      await ready;
      if (signal.aborted) return [];
      signal.addEventListener('abort', abort);
      watch(performance.now());
      return await this.#child.api.run(batch);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
      this.#flights.delete(batch.id);
      this.isReserved = false;
      this.#afterWork();
    }
  }

  async index(sessions: readonly SessionFiles[], bytes: number): Promise<Reading[]> {
    const read = { bytes };
    this.#expectAnswer();
    this.#reads.add(read);
    try {
      return await this.#child.api.index(sessions);
    } finally {
      this.#reads.delete(read);
      this.#afterWork();
    }
  }

  /** Ends it after its batches, and `graceMs` for what they left running, such as a request that nobody awaited. */
  async close(graceMs: number): Promise<void> {
    this.isRetired = true;
    this.#graceMs = Math.max(this.#graceMs, graceMs);
    if (this.#flights.size > 0) return this.#child.exited;
    if (graceMs === 0) return this.kill();
    const timer = setTimeout(() => this.kill(), graceMs);
    this.#child.api.leave().catch(() => {});
    await this.#child.exited;
    clearTimeout(timer);
  }

  kill(): Promise<void> {
    this.isRetired = true;
    return this.#child.kill();
  }

  async #load(request: LoadRequest, timeoutMs: number): Promise<Loaded> {
    let isLate = false;
    const timer = setTimeout(
      async () => {
        await nextTurn();
        isLate = this.isLoading;
        if (isLate) void this.kill();
      },
      Math.min(timeoutMs, MAX_TIMER_MS),
    );
    try {
      return await this.#child.api.load(request);
    } catch (error) {
      const { message, files } = error as { message: string; files?: string[] };
      const how = isLate
        ? `It did not finish loading in ${timeoutMs / 1000}s.`
        : `The process loading it ${message}.`;
      const described = this.isAlive ? message : `${request.file}: ${how}`;
      void this.kill();
      throw new LoadError(described, files ?? [request.file]);
    } finally {
      clearTimeout(timer);
      this.isLoading = false;
      this.onChange();
    }
  }

  #expectAnswer(): void {
    if (this.isResponsive && this.#reads.size === 0) this.#quietSince = performance.now();
  }

  #readAllowanceMs(): number {
    return (
      [...this.#flights.values(), ...this.#reads].reduce((sum, { bytes }) => sum + bytes, 0) /
      READ_BYTES_PER_MS
    );
  }

  #afterWork(): void {
    if (this.isRetired && this.isAlive && this.#flights.size === 0) void this.close(this.#graceMs);
    this.onChange();
  }
}

/** The evals file does not load. The message is for the user, and `files` are the ones to watch for a fix. */
export class LoadError extends Error {
  override name = 'LoadError';

  constructor(
    message: string,
    readonly files: readonly string[],
  ) {
    super(message);
  }
}
