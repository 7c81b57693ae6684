import type { Slot, StoredResult } from '@claudeye/cache';
import type { Work } from '@claudeye/evals-runtime';
import type { SessionReport } from '../results/summarize.ts';
import type { Wanted } from '../results/wanted.ts';
import type { Pinned } from '../sessions/pinned.ts';
import type { Item, Suite } from '../suite.ts';

export type Reason = StoredResult['reason'];

/** One item on one session and source. */
export interface Job extends Wanted, Work {
  readonly grading: Grading;
  readonly session: Pinned;
  readonly code: Item;
  readonly reason: Reason;
  /** One of the requests that it serves means it to replace an error. */
  isRetry: boolean;
  readonly inputsHash: string | null;
}

/**
 * `superseded`: the session or the evals file changed under it, and its work is wanted afresh.
 * `stopped`: a job was cancelled, or its result could not be stored.
 */
export type Ending = 'finished' | 'superseded' | 'stopped';

/** The group of the evals and enrichments, which alerts wait for. Each action and view is a group of its own. */
export const GRADED = 'graded';

/** The jobs of one group on one session's pinned bytes. A session has one at a time per group. */
export class Grading {
  /** Those that have not finished. */
  readonly jobs = new Map<Slot, Job>();
  readonly fresh = new Set<Slot>();
  readonly ended: Promise<Ending>;
  hasStarted = false;
  wasCut = false;
  /** A collector reached for results that the session does not have yet. */
  needsResults = false;
  /** An action's results, which its caller gets even if they are never cached. */
  actionResults: StoredResult[] | undefined;
  /** Set when it ends with all the session's evals and enrichments in place. */
  report: SessionReport | undefined;
  #resolve: (ending: Ending) => void = () => {};

  constructor(
    readonly suite: Suite,
    readonly session: Pinned,
    readonly group: string,
  ) {
    this.ended = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  end(ending: Ending): void {
    this.#resolve(ending);
  }
}
