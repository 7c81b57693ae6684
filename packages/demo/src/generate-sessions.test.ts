import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { generateSessions } from './index.ts';

const root = mkdtempSync(join(tmpdir(), 'claudeye-generate-'));
afterAll(() => rmSync(root, { recursive: true }));

const endsAt = '2026-07-01T00:00:00Z';

function generate(options) {
  const dir = mkdtempSync(join(root, 'projects-'));
  const sessions = generateSessions(dir, { endsAt, ...options });
  const files = readdirSync(dir, { recursive: true }).filter((name) => name.endsWith('.jsonl'));
  const bytes = files.reduce((sum, name) => sum + statSync(join(dir, name)).size, 0);
  return { sessions, meanBytes: bytes / sessions.length };
}

const texts = (options) => generate(options).sessions.map(({ path }) => readFileSync(path, 'utf8'));

test('the seed decides every byte', () => {
  expect(texts({ count: 10, seed: 7 })).toEqual(texts({ count: 10, seed: 7 }));
  expect(texts({ count: 10, seed: 7 })).not.toEqual(texts({ count: 10, seed: 8 }));
});

test('sessions fill six weeks and none runs past the end', () => {
  const times = texts({})
    .flatMap((text) => text.match(/(?<="timestamp":")[^"]+/g))
    .toSorted();
  const daysBeforeEnd = (time) => (Date.parse(endsAt) - Date.parse(time)) / 86_400_000;

  expect(Math.round(daysBeforeEnd(times[0]))).toBe(42);
  expect(daysBeforeEnd(times.at(-1))).toBeGreaterThan(0);
  expect(daysBeforeEnd(times.at(-1))).toBeLessThan(1);
});

test('about one session in five goes wrong, in all eight ways', () => {
  const failed = generate({}).sessions.filter((session) => session.failedChecks.length > 0);

  expect(failed.length / 240).toBeCloseTo(0.2, 1);
  expect(new Set(failed.flatMap((session) => session.failedChecks)).size).toBe(8);
});

test.each([
  ['small', 100, 20_000],
  ['mixed', 200, 200_000],
  [3_000_000, undefined, 3_000_000],
])('size %s', (size, count, expected) => {
  const ratio = generate({ size, count }).meanBytes / expected;
  expect(ratio).toBeGreaterThan(0.75);
  expect(ratio).toBeLessThan(1.25);
});
