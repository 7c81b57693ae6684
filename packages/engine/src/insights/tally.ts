import { wilson } from './intervals.ts';

/** From the least grave to the gravest. */
export const VERDICTS = ['skipped', 'pass', 'error', 'fail'] as const;

/** What one eval says of one session. */
export type Verdict = (typeof VERDICTS)[number];

/** An eval of subagents has a result for each. The session's verdict is the gravest of them. */
export const graver = (a: Verdict | null | undefined, b: Verdict): Verdict =>
  a && VERDICTS.indexOf(a) > VERDICTS.indexOf(b) ? a : b;

export type Counts = Record<Verdict, number>;

export const noCounts = (): Counts => ({ pass: 0, fail: 0, skipped: 0, error: 0 });

/** Adds the pass rate and its 95% interval, which leave skips and errors out, and are null without the rest. */
export function withRate(counts: Counts) {
  const judged = counts.pass + counts.fail;
  return judged === 0
    ? { ...counts, passRate: null, interval: null }
    : { ...counts, passRate: counts.pass / judged, interval: wilson(counts) };
}

/** Branches, because `counts[verdict]++` is several times slower, and this runs for every result. */
export function addVerdict(counts: Counts, verdict: Verdict | null | undefined): void {
  if (verdict === 'pass') counts.pass++;
  else if (verdict === 'fail') counts.fail++;
  else if (verdict === 'skipped') counts.skipped++;
  else if (verdict === 'error') counts.error++;
}

export function tally<T>(all: readonly T[], verdictOf: (one: T) => Verdict | null | undefined) {
  const counts = noCounts();
  for (const one of all) addVerdict(counts, verdictOf(one));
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
