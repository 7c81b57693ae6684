import { expect, test } from 'vitest';
import { newcombe, wilson } from './intervals.ts';

const sample = (pass, total) => ({ pass, fail: total - pass });
const fourPlaces = ({ low, high }) => [low, high].map((limit) => Number(limit.toFixed(4)));

// Newcombe (1998), "Two-sided confidence intervals for the single proportion", Statistics in Medicine 17, method 3.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('the Wilson interval of %i in %i is the published one', (pass, total, low, high) => {
  expect(fourPlaces(wilson(sample(pass, total)))).toEqual([low, high]);
});

// Newcombe (1998), "Interval estimation for the difference between independent proportions", same volume, method 10.
test.each([
  [56, 70, 48, 80, 0.0524, 0.3339],
  [9, 10, 3, 10, 0.1705, 0.809],
  [6, 7, 2, 7, 0.0582, 0.8062],
  [5, 56, 0, 29, -0.0381, 0.1926],
  [0, 10, 0, 20, -0.1611, 0.2775],
  [0, 10, 0, 10, -0.2775, 0.2775],
  [10, 10, 0, 20, 0.6791, 1],
])('the interval of %i/%i less %i/%i is the published one', (a, m, b, n, low, high) => {
  const difference = newcombe(sample(a, m), sample(b, n));
  expect(fourPlaces(difference)).toEqual([low, high]);
  expect(difference.estimate).toBeCloseTo(a / m - b / n, 12);
});
