/** What `promise` resolves to, or undefined if that takes longer than `ms`. */
export async function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  // The extra turn lets an answer that has already arrived win.
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => setImmediate(resolve, undefined), ms);
  });
  try {
    return await Promise.race([promise, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Wraps `work` so that it never runs twice at once. Calls that come meanwhile share one more run. */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let next: Promise<void> | undefined;
  const run = (): Promise<void> => {
    if (running) {
      const again = () => {
        next = undefined;
        return run();
      };
      next ??= running.then(again, again);
      return next;
    }
    running = work().finally(() => {
      running = undefined;
    });
    return running;
  };
  return run;
}

const TURN_MS = 10;

/** Await the returned function inside a long loop, and the loop lets requests through every few milliseconds. */
export function createPacer(): () => Promise<void> | undefined {
  let turnStartedAt = performance.now();
  return () => {
    if (performance.now() - turnStartedAt < TURN_MS) return undefined;
    return new Promise(setImmediate).then(() => {
      turnStartedAt = performance.now();
    });
  };
}

/** A timer that can be set again. */
export class Alarm {
  ringsAt: number | null = null;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(private readonly ring: () => unknown) {}

  ringIn(ms: number): void {
    if (this.#isClosed) return;
    clearTimeout(this.#timer);
    this.ringsAt = Date.now() + ms;
    this.#timer = setTimeout(() => {
      this.ringsAt = null;
      this.ring();
    }, ms);
  }

  /** Leaves it alone if it rings sooner. */
  ringWithin(ms: number): void {
    if (this.ringsAt === null || Date.now() + ms < this.ringsAt) this.ringIn(ms);
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }
}
