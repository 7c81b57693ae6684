import { setTimeout as sleep } from 'node:timers/promises';
import type { FoundSession, SessionFiles } from '@claudeye/transcripts';
import { ChildExitError } from '../process/child.ts';
import {
  type BatchSession,
  failure,
  type PinnedFiles,
  type Reading,
  type Task,
  type TaskBatch,
  type TaskResult,
  type TimedResult,
  timeoutMessage,
} from '../task.ts';
import type { Pool } from './pool.ts';
import type { Worker } from './worker.ts';

const MAX_BATCH_TASKS = 1000;
/** Above this, parsing a session again costs more than waiting for the worker that has it. */
const LARGE_SESSION_BYTES = 8 * 2 ** 20;
const backoffMs = (failures: number) => Math.min(30_000, 250 * 2 ** (failures - 1)) * (1 + Math.random() / 2);

/** A task with what it needs. Pass the same object when it is run again. */
export interface Work {
  readonly task: Task;
  /** The registration that it calls: an item, an alert or a hook of the manifest. */
  readonly code: { readonly declaredAt: string; readonly timeoutMs?: number; readonly retries?: number };
  readonly session?: PinnedFiles;
}

export interface RunListener<W extends Work> {
  readonly signal: AbortSignal;
  onResults(results: [W, TaskResult][]): void;
  /** These will not run in this call, and need not wait for its end. */
  onPutBack?(works: W[]): void;
  /** `isHeld`: the worker has the transcript, so a summary is of no use. `count`: its tasks in this batch. */
  describe?(work: W, isHeld: boolean, count: number): Pick<BatchSession, 'summary' | 'isLast'>;
}

export interface LaneOptions {
  readonly itemTimeoutMs: number;
  /** How much work, going by earlier runs, one batch may hold. */
  readonly batchMs: number;
  /** Every task has a process to itself, and is never repeated. */
  readonly isSolitary?: boolean;
  readonly reportEach?: boolean;
  /** Rejects if this worker must not run tasks. */
  readonly vet: (worker: Worker) => Promise<unknown>;
}

/** Runs tasks on a pool of workers, and turns whatever goes wrong into an error of the guilty task alone. */
export class Lane {
  readonly #costMs = new WeakMap<Work['code'], number>();
  readonly #holders = new WeakMap<SessionFiles['files'], Worker>();
  readonly #failures = new WeakMap<Work, number>();
  /** Tasks that were in a process when it died. They run alone, which tells who is to blame. */
  readonly #suspects = new WeakSet<Work>();
  #lastBatchId = 0;

  constructor(
    private readonly pool: Pool,
    private readonly options: LaneOptions,
  ) {}

  /** How many workers it uses when none is blocked. */
  get size(): number {
    return this.pool.options.size;
  }

  get isClosed(): boolean {
    return this.pool.isClosed;
  }

  /** How many of these to run together: those known to be quick, whose transcripts one worker holds. */
  batchSize(waiting: Iterable<Work>): number {
    let count = 0;
    let totalMs = 0;
    let holder: Worker | undefined;
    for (const work of waiting) {
      totalMs += this.#isAlone(work) ? Infinity : (this.#costMs.get(work.code) ?? Infinity);
      const its = this.#holderOf(work);
      if (count > 0 && (totalMs > this.options.batchMs || its !== holder || count === MAX_BATCH_TASKS)) break;
      holder = its;
      count++;
    }
    return count;
  }

  /** Runs some of a batch. The caller submits whatever has no result again. */
  async run<W extends Work>(works: readonly W[], listener: RunListener<W>): Promise<void> {
    const [first] = works;
    if (!first) return;
    const isLarge = (first.session?.bytes ?? 0) > LARGE_SESSION_BYTES;
    const wish = {
      holder: this.#holderOf(first),
      isWorthWaiting: isLarge || (this.#costMs.get(first.code) ?? Infinity) < this.options.batchMs,
      isAlone: this.#isAlone(first),
    };
    const waitMs = await this.pool.withWorker(wish, listener.signal, (worker) =>
      this.#runOn(worker, works, listener),
    );
    if (waitMs) await sleep(waitMs, undefined, { signal: listener.signal }).catch(() => {});
  }

  /** Runs tasks one after another until each has its result, or until an abort or the lane's closing. */
  async runAll<W extends Work>(
    works: readonly W[],
    describe?: RunListener<W>['describe'],
    signal = new AbortController().signal,
  ): Promise<(TaskResult | undefined)[]> {
    const found = new Map<W, TaskResult>();
    const onResults = (results: [W, TaskResult][]) => {
      for (const [work, result] of results) found.set(work, result);
    };
    let left = works;
    while (left.length > 0 && !signal.aborted && !this.isClosed) {
      await this.run(left.slice(0, this.batchSize(left)), { signal, onResults, describe });
      left = left.filter((work) => !found.has(work));
    }
    return works.map((work) => found.get(work));
  }

  /** Has a worker read sessions and keep them for their jobs. Undefined if every worker is blocked. */
  read(sessions: readonly FoundSession[]): Promise<Reading[]> | undefined {
    const worker = this.pool.pickReader();
    if (!worker) return undefined;
    for (const { files } of sessions) this.#holders.set(files, worker);
    const bytes = sessions.reduce((sum, session) => sum + session.bytes, 0);
    return worker.index(sessions.map(filesOf), bytes);
  }

  warmUp(): void {
    this.pool.warmUp();
  }

  close(graceMs = 0): Promise<void> {
    return this.pool.close(graceMs);
  }

  /** Resolves with how long to back off before a retry. */
  async #runOn<W extends Work>(
    worker: Worker,
    works: readonly W[],
    listener: RunListener<W>,
  ): Promise<number> {
    const batch = this.#pack(works, worker, listener);
    let unfinished = works;
    let waitMs = 0;

    const accept = (results: TimedResult[]) => {
      const final: [W, TaskResult][] = [];
      for (const [position, result] of results.entries()) {
        const work = unfinished[position] as W;
        const before = this.#costMs.get(work.code) ?? result.costMs;
        this.#costMs.set(work.code, 0.7 * before + 0.3 * result.costMs);
        if (result.outcome === 'error') {
          result.detail ??= failure('', `${result.message}\n${work.code.declaredAt}`).detail;
          const failures = (this.#failures.get(work) ?? 0) + 1;
          this.#failures.set(work, failures);
          if (failures <= (work.code.retries ?? 0)) {
            waitMs = Math.max(waitMs, backoffMs(failures));
            continue;
          }
        }
        final.push([work, result]);
      }
      unfinished = unfinished.slice(results.length);
      if (final.length > 0) listener.onResults(final);
    };
    const onProgress = (results: TimedResult[], isWaiting: boolean) => {
      accept(results);
      if (!isWaiting) return;
      listener.onPutBack?.(unfinished.slice(1));
      unfinished = unfinished.slice(0, 1);
    };

    const startedAt = performance.now();
    try {
      accept(await worker.run(batch, this.options.vet(worker), { signal: listener.signal, onProgress }));
    } catch (error) {
      const blame = listener.signal.aborted
        ? undefined
        : this.#blame(error, unfinished, worker.hungOn === batch.id);
      const durationMs = Math.round(performance.now() - startedAt);
      if (blame) accept(unfinished.map(() => ({ ...failure(blame), durationMs, costMs: durationMs })));
    }
    return waitMs;
  }

  /** The error to give the unfinished tasks, or undefined if they are to run again. */
  #blame(error: unknown, unfinished: readonly Work[], hasHung: boolean): string | undefined {
    if (!(error instanceof ChildExitError)) return error instanceof Error ? error.message : String(error);
    const [only] = unfinished;
    if (only && unfinished.length === 1) {
      if (hasHung) return timeoutMessage(only.code.timeoutMs ?? this.options.itemTimeoutMs);
      if (this.#isAlone(only)) return `The process that was running it ${error.message}.`;
    }
    for (const work of unfinished) this.#suspects.add(work);
    return undefined;
  }

  #pack<W extends Work>(works: readonly W[], worker: Worker, listener: RunListener<W>): TaskBatch {
    const groups: { work: W; files: PinnedFiles; count: number }[] = [];
    const tasks = works.map((work) => {
      const timeoutMs = work.code.timeoutMs ?? this.options.itemTimeoutMs;
      if (!work.session) return { task: work.task, timeoutMs };
      const last = groups.at(-1);
      if (last?.files === work.session) last.count++;
      else groups.push({ work, files: work.session, count: 1 });
      return { task: work.task, session: groups.length - 1, timeoutMs };
    });
    const sessions = groups.map(({ work, files, count }) => ({
      contentHash: files.contentHash,
      bytes: files.bytes,
      ...filesOf(files),
      ...(listener.describe?.(work, this.#holderOf(work) === worker, count) ?? { isLast: false }),
    }));
    if (groups[0] && groups[0].files.bytes > LARGE_SESSION_BYTES)
      this.#holders.set(groups[0].files.files, worker);
    return { id: ++this.#lastBatchId, sessions, tasks, reportEach: this.options.reportEach ?? false };
  }

  #isAlone(work: Work): boolean {
    return this.options.isSolitary || this.#suspects.has(work);
  }

  #holderOf(work: Work): Worker | undefined {
    return work.session && this.#holders.get(work.session.files);
  }
}

const filesOf = ({ projectName, sessionId, dir, files }: SessionFiles): SessionFiles => ({
  projectName,
  sessionId,
  dir,
  files,
});
