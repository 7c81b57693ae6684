import { wilson } from './intervals.ts';

/** What one eval says of one session. */
export type Verdict = 'pass' | 'fail' | 'skipped' | 'error';

const WEIGHT = { skipped: 1, pass: 2, error: 3, fail: 4 };

/** An eval of subagents has a result for each. The session's verdict is the gravest of them. */
export const graver = (a: Verdict | null | undefined, b: Verdict): Verdict =>
  a && WEIGHT[a] > WEIGHT[b] ? a : b;

export type Counts = Record<Verdict, number>;

export const noCounts = (): Counts => ({ pass: 0, fail: 0, skipped: 0, error: 0 });

/** Adds the pass rate and its 95% interval, which leave skips and errors out, and are null without the rest. */
export function withRate(counts: Counts) {
  const judged = counts.pass + counts.fail;
  return judged === 0
    ? { ...counts, passRate: null, interval: null }
    : { ...counts, passRate: counts.pass / judged, interval: wilson(counts) };
}

export function tally<T>(all: readonly T[], verdictOf: (one: T) => Verdict | null | undefined) {
  const counts = noCounts();
  for (const one of all) {
    const verdict = verdictOf(one);
    if (verdict) counts[verdict]++;
  }
  return withRate(counts);
}

export function groupBy<T, K>(all: Iterable<T>, keyOf: (one: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const one of all) {
    const key = keyOf(one);
    const group = groups.get(key);
    if (group) group.push(one);
    else groups.set(key, [one]);
  }
  return groups;
}
