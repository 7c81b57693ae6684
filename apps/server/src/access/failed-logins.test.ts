import { expect, test } from 'vitest';
import { FailedLogins } from './failed-logins.ts';

test('ten failures block an address until the first is a minute old', () => {
  const failures = new FailedLogins();
  for (let second = 0; second < 10; second++) {
    expect(failures.secondsToWait('a', second * 1000)).toBe(0);
    failures.record('a', second * 1000);
  }
  expect(failures.secondsToWait('a', 10_000)).toBe(50);
  expect(failures.secondsToWait('b', 10_000)).toBe(0);
  expect(failures.secondsToWait('a', 60_000)).toBe(0);
});

test('a hundred failures block every address', () => {
  const failures = new FailedLogins();
  for (let address = 0; address < 100; address++) failures.record(String(address), 0);
  expect(failures.secondsToWait('new', 0)).toBe(60);
  expect(failures.secondsToWait('new', 60_000)).toBe(0);
});
