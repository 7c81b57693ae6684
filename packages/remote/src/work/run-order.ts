import type { Lane, TaskResult, Work } from '@claudeye/evals-runtime';

/** An order starts no more jobs once its results have taken this long, so that urgent work never waits behind it. */
const TIME_BOX_MS = 100;

export interface OrderedWork extends Work {
  /** Its place in the order. */
  readonly position: number;
}

export interface Outcome {
  readonly results: [position: number, TaskResult][];
  readonly returned: number[];
}

interface Listener {
  readonly signal: AbortSignal;
  readonly isLast: boolean;
  /** A job turned out to wait: these are the results before it, and the jobs that will not follow it. */
  onWait(outcome: Outcome): void;
}

/** Runs an order's jobs for as long as they are quick, and resolves with what `onWait` has not carried. */
export async function runOrder(
  lane: Lane,
  works: readonly OrderedWork[],
  listener: Listener,
): Promise<Outcome> {
  const { signal } = listener;
  const left = new Set(works);
  const results: Outcome['results'] = [];
  let spentMs = 0;

  const onResults = (finished: [OrderedWork, TaskResult][]) => {
    for (const [work, result] of finished) {
      left.delete(work);
      results.push([work.position, result]);
      spentMs += result.durationMs;
    }
  };
  const onPutBack = () => {
    const [, ...rest] = left;
    for (const work of rest) left.delete(work);
    if (results.length + rest.length === 0) return;
    listener.onWait({ results: results.splice(0), returned: rest.map(({ position }) => position) });
  };
  const describe = (_work: Work, _isHeld: boolean, count: number) => ({
    isLast: listener.isLast && count === left.size,
  });

  while (left.size > 0 && spentMs < TIME_BOX_MS && !signal.aborted && !lane.isClosed) {
    await lane.run([...left].slice(0, lane.batchSize(left)), { signal, onResults, onPutBack, describe });
  }
  return { results, returned: [...left].map(({ position }) => position) };
}
