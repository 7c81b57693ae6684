import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 20 * 60_000;

export function percentile(samples: readonly number[], rank: number): number {
  const value = samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * rank) / 100) - 1];
  assert(value !== undefined, 'Nothing was measured.');
  return value;
}

export const median = (samples: readonly number[]) => percentile(samples, 50);

export async function repeat<T>(times: number, measure: (round: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < times) results.push(await measure(results.length));
  return results;
}

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function until(what: string, isSo: () => unknown, everyMs = 10): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isSo())) {
    assert(performance.now() < deadline, `Gave up waiting for ${what}.`);
    await sleep(everyMs);
  }
}
