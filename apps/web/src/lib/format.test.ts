import { expect, test } from 'vitest';
import { formatAgo, formatCost, formatDuration, formatNumber, formatPercent } from './format.ts';

test('only none and all read as 0% and 100%', () => {
  expect([0, 0.001, 0.5, 0.999, 1, null].map(formatPercent)).toEqual([
    '0%',
    '<1%',
    '50%',
    '>99%',
    '100%',
    '–',
  ]);
});

test('a small cost is not free, and an unknown one is not zero', () => {
  expect([0, 0.001, 1234.5, null].map(formatCost)).toEqual(['$0.00', '<$0.01', '$1,234.50', '–']);
});

test('a small number keeps its figures, and so does a large one', () => {
  expect([0.00042, 1 / 3, 1234567.891].map(formatNumber)).toEqual(['0.00042', '0.333', '1,234,567.89']);
});

test('a duration that rounds up moves to the next unit', () => {
  expect([0.2, 999.6, 3200, 59_990, 3_599_900].map(formatDuration)).toEqual([
    '<1ms',
    '1s',
    '3.2s',
    '1m 0s',
    '1h 0m',
  ]);
});

test('an age beyond a week, or in the future, is a date', () => {
  const now = new Date(2026, 5, 20, 12).getTime();
  const ages = [now, now - 300_000, new Date(2026, 5, 1), new Date(2025, 0, 2), new Date(2026, 5, 22)];
  expect(ages.map((at) => formatAgo(at, now))).toEqual([
    'just now',
    '5m ago',
    'Jun 1',
    'Jan 2, 2025',
    'Jun 22',
  ]);
});
