import type { Remote, RemoteParts } from './remote.ts';

export interface EngineOptions {
  /** Claude Code's projects directories. The first one names the cache. */
  readonly projectsDirs: readonly [string, ...string[]];
  /** The directory may be missing without that being a problem, as the default one may. */
  readonly isProjectsDirOptional: boolean;
  readonly cacheDir: string;
  /** What alerts are recorded under, when that is not the evals file's real path. */
  readonly suiteName?: string;
  readonly maxSessionMb: number;
  readonly historyTtlMs: number;
  /** False records alerts as fired without sending them. */
  readonly sendsAlerts: boolean;
  /** Where evals and enrichments run, when that is not on this machine. */
  readonly remote?: (parts: RemoteParts) => Remote;
}

/** How a server grades in the background. */
export interface ScanOptions {
  /** Undefined: sessions are indexed, but graded only when they are opened. */
  readonly intervalMs?: number;
  /** New jobs per scan; 0 is no limit. */
  readonly maxJobs: number;
  /** A session is left alone until it has been quiet this long. */
  readonly settleMs: number;
  /** Grade a session when it changes, without waiting for the next scan. */
  readonly gradesOnChange: boolean;
}
