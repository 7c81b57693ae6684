export type Priority = 'high' | 'low';

/** A job's standing in the queue. */
export interface Ticket<Job> {
  readonly id: number;
  readonly job: Job;
  readonly priority: Priority;
  readonly enqueuedAt: number;
  /** When it was handed to its executor; undefined while it waits. */
  readonly startedAt: number | undefined;
}

/** Jobs that one slot runs, one after another. */
export interface Batch<Job> {
  readonly jobs: readonly Job[];
  /** Aborts when the job in progress is cancelled. */
  readonly signal: AbortSignal;
  /** Takes a job out of the queue. Undefined if it was cancelled meanwhile, and its result is unwanted. */
  finish(job: Job): Ticket<Job> | undefined;
  /** Returns jobs that will not run in this batch to the head of their line. */
  putBack(jobs: readonly Job[]): void;
}

/** A place where jobs run. */
export interface Executor<Job> {
  /** How many batches it runs at once. Call `Queue.wake` after raising it. */
  readonly concurrency: number;
  /** How many jobs from the head of the line to run as one batch; at least one is taken. */
  batchSize(waiting: Iterable<Job>): number;
  /** Must not reject. Jobs that are unfinished when it resolves are put back. */
  run(batch: Batch<Job>): Promise<void>;
}
