import { MAX_TIMER_MS } from '../task.ts';
import type { TranscriptShelf } from './transcript-shelf.ts';

/** What the stopwatches of one process have to know about each other. */
export interface Neighbourhood {
  readonly shelf: Pick<TranscriptShelf, 'readMs'>;
  started: number;
  waiting: number;
}

const idleMs = () => performance.nodeTiming.idleTime;

/** Times one attempt, without charging it for reading transcripts or for what other attempts block. */
export class Stopwatch {
  readonly #around: Neighbourhood;
  readonly #startedAt = performance.now();
  readonly #readMsBefore: number;
  readonly #number: number;
  readonly #beganAlone: boolean;

  constructor(around: Neighbourhood) {
    this.#around = around;
    this.#readMsBefore = around.shelf.readMs;
    this.#number = ++around.started;
    this.#beganAlone = around.waiting === 0;
  }

  get wallMs(): number {
    return performance.now() - this.#startedAt;
  }

  get ownMs(): number {
    return Math.max(0, this.wallMs - (this.#around.shelf.readMs - this.#readMsBefore));
  }

  /** Waits for `ended`, and calls `onTimeout` if the attempt uses up its time first. */
  async limit(ended: Promise<void>, timeoutMs: number, onTimeout: () => void): Promise<void> {
    const beforeWaitMs = this.ownMs;
    const idleMsBefore = idleMs();
    let timer: NodeJS.Timeout | undefined;
    const check = () => {
      // In company there is no telling whose code kept the process busy, so only idle time counts.
      const isAlone = this.#beganAlone && this.#around.started === this.#number;
      const leftMs = timeoutMs - (isAlone ? this.ownMs : beforeWaitMs + idleMs() - idleMsBefore);
      if (leftMs <= 0) onTimeout();
      else timer = setTimeout(check, Math.min(leftMs, MAX_TIMER_MS));
    };
    this.#around.waiting++;
    check();
    await ended;
    clearTimeout(timer);
    this.#around.waiting--;
  }
}
