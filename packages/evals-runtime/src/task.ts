import type { SessionFiles, SessionSummary, Source } from '@claudeye/transcripts';
import type { CacheInvalidationContext, EnrichRunResult, EvalRunResult, FlatRecord } from './api.ts';

import type { CodeReading } from './fingerprint/reading.ts';
import type { Snapshot } from './loader/snapshot.ts';
import type { Outline } from './manifest.ts';

/** Exactly the bytes that a grading is about. */
export interface PinnedFiles extends SessionFiles {
  readonly contentHash: string;
  readonly bytes: number;
}

/** What reading a session's files found. `changed`: they shrank or vanished under the read. */
export type Reading =
  | { readonly state: 'present'; readonly contentHash: string; readonly summary: SessionSummary }
  | { readonly state: 'ignored' | 'refused'; readonly note: string }
  | { readonly state: 'changed' };

/** The results that an action or an aggregate is handed. */
export interface Inputs {
  readonly evals: readonly EvalRunResult[];
  readonly enrichments: readonly EnrichRunResult[];
  readonly filters: readonly (readonly [name: string, value: FlatRecord[string]])[];
  /** False while the session is not fully graded: reading its results then stops the task. */
  readonly isGraded: boolean;
}

/** A `CollectedSession` without the names of its fields, which would be half of a large message. */
type CollectedTuple = readonly [projectName: string, sessionId: string, values: FlatRecord];

/** One call into user code. */
export type Task =
  | { readonly type: 'item'; readonly item: number; readonly source: Source; readonly inputs?: Inputs }
  | { readonly type: 'reduce'; readonly item: number; readonly sessions: readonly CollectedTuple[] }
  | { readonly type: 'alert'; readonly name: string; readonly payload: string; readonly deliveryId: string }
  | {
      readonly type: 'cacheInvalidation';
      readonly item: number;
      readonly context: Omit<CacheInvalidationContext, 'itemCodeHash'>;
    }
  | { readonly type: 'queueCondition' };

/** What a task came to. A yes or no from a hook is a `pass` or a `fail`. */
export interface Returned {
  outcome: 'pass' | 'fail' | 'done' | 'skipped' | 'error';
  score?: number;
  message?: string;
  /** JSON. */
  detail?: string;
}

/** The task has no result, through no fault of its code. */
export interface Stopped {
  outcome: 'content-changed' | 'needs-results';
}

export type TaskResult = (Returned | Stopped) & { durationMs: number };

export const hasReturned = <T extends TaskResult>(result: T): result is T & Returned =>
  result.outcome !== 'content-changed' && result.outcome !== 'needs-results';

export const failure = (message: string, stack?: string): Returned => ({
  outcome: 'error',
  message,
  detail: stack === undefined ? undefined : JSON.stringify({ stack }),
});

export const timeoutMessage = (timeoutMs: number) =>
  `Timed out after ${timeoutMs / 1000}s. If it needs longer, raise its timeoutMs option or --item-timeout.`;

/** Tasks for one worker to run in order. It may stop early; those without a result have not started. */
export interface TaskBatch {
  readonly id: number;
  readonly sessions: readonly BatchSession[];
  /** `session` is a position in `sessions`. */
  readonly tasks: readonly { readonly task: Task; readonly session?: number; readonly timeoutMs: number }[];
  /** Report each result at once, so that a crash repeats no finished side effect. */
  readonly reportEach: boolean;
}

export interface BatchSession extends PinnedFiles {
  /** The stored summary as JSON, which spares a task that needs no more from reading the files. */
  readonly summary?: string;
  /** No more tasks are coming for it, so the worker can let it go. */
  readonly isLast: boolean;
}

/** `costMs`: how long it kept its batch from going on. */
export type TimedResult = TaskResult & { costMs: number };

export interface LoadRequest {
  readonly file: string;
  readonly snapshot?: Snapshot;
  /** Whether fingerprints are wanted. */
  readonly readsCode: boolean;
  readonly isQuiet?: boolean;
  /** A throwaway load with a shifted clock, which shows what differs from one load to the next. */
  readonly isProbe?: boolean;
}

export interface Loaded {
  readonly outline: Outline;
  readonly snapshot: Snapshot;
  readonly reading?: CodeReading;
}

export interface WorkerApi {
  load(request: LoadRequest): Promise<Loaded>;
  index(sessions: readonly SessionFiles[]): Promise<Reading[]>;
  run(batch: TaskBatch): Promise<TimedResult[]>;
  abort(batchId: number): void;
  /** Exit as soon as nothing is left to do. */
  leave(): void;
}

export interface WorkerEvents {
  progress(batchId: number, results: TimedResult[], isWaiting: boolean): void;
  /** A task was abandoned, and its code may still be running. */
  retire(): void;
}

/** A longer delay makes a timer fire at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;
