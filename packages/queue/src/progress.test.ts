import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Progress } from './progress.ts';

test('a steady backlog gives its rate and the time left', () => {
  const progress = new Progress();
  progress.begin(0);
  for (let second = 0; second < 10; second++) progress.count(5, second * 1000 + 500);
  expect(progress.report(100, 10_000)).toMatchObject({ done: 50, total: 150, rate: 5, secondsLeft: 20 });
});

test('the rate is that of the last half minute', () => {
  const progress = new Progress();
  progress.begin(0);
  progress.count(1000, 500);
  progress.count(60, 45_000);
  expect(progress.report(10, 60_000).rate).toBe(2);
  expect(progress.report(10, 100_000)).toMatchObject({ rate: 0, secondsLeft: null });
});

test('a finished backlog stays on show until the next begins', () => {
  const progress = new Progress();
  progress.begin(0);
  progress.count(3, 100);
  progress.begin(200);
  progress.rest();
  expect(progress.report(0, 300)).toMatchObject({ done: 3, total: 3, secondsLeft: null });
  progress.begin(400);
  expect(progress.report(7, 500)).toMatchObject({ done: 0, total: 7, rate: 0 });
});

test('every job is counted, the figures are finite and the chart is bounded', () => {
  const counts = fc.array(fc.tuple(fc.nat(3000), fc.nat(50)), { maxLength: 400, size: 'max' });
  const property = fc.property(counts, fc.nat(1000), (counts, remaining) => {
    const progress = new Progress();
    let [now, sum] = [0, 0];
    progress.begin(now);
    for (const [gapMs, finished] of counts) {
      now += gapMs;
      sum += finished;
      progress.count(finished, now);
    }
    const { done, total, rate, secondsLeft, throughput } = progress.report(remaining, now);
    expect([done, total]).toEqual([sum, sum + remaining]);
    expect([rate, secondsLeft ?? 0].every((figure) => Number.isFinite(figure) && figure >= 0)).toBe(true);
    expect(throughput.every(({ at }) => at > now - 121_000)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
