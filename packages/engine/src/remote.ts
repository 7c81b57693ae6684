import type { Readable } from 'node:stream';
import type { Executor, Queue } from '@claudeye/queue';
import type { EngineEvents } from './events.ts';
import type { Committer } from './grading/committer.ts';
import type { Job } from './grading/grading.ts';
import type { Suite } from './suite.ts';

/** Remote workers, when jobs go out through Redis. */
export interface RemoteStatus {
  readonly isConnected: boolean;
  readonly workers: readonly {
    readonly name: string;
    readonly concurrency: number;
    readonly processing: number;
    /** Why it takes no job, if it takes none. */
    readonly mismatch: string | null;
  }[];
}

/** Runs evals and enrichments on other machines. The engine knows no more of it than this. */
export interface Remote extends Executor<Job> {
  start(serverUrl: string): void;
  status(): RemoteStatus;
  /** Admits a worker for as long as the stream of its notices stays open. Undefined while Redis is away. */
  attend(hello: unknown): Promise<Readable | undefined>;
  /** One file of a job in progress, by its position among the session's. */
  readPinned(contentHash: string, position: number): Promise<Readable>;
  close(): Promise<void>;
}

/** What the engine lends it. */
export interface RemoteParts {
  readonly cacheFile: string;
  readonly queue: Queue<Job>;
  readonly committer: Committer;
  readonly events: EngineEvents;
  readonly suite: () => Suite;
}
