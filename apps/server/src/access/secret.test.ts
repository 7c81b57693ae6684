import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadSecret } from './secret.ts';

const dir = mkdtempSync(join(tmpdir(), 'claudeye-secret-'));
afterAll(() => rmSync(dir, { recursive: true }));

test('the secret is random, kept, and readable by its owner alone', () => {
  const file = join(dir, 'new', 'secret');
  const secret = loadSecret(file);
  expect(loadSecret(file)).toEqual(secret);
  expect(loadSecret(join(dir, 'other'))).not.toEqual(secret);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a file left empty by a crash never becomes an empty key', () => {
  const file = join(dir, 'empty');
  writeFileSync(file, '', { mode: 0o644 });
  expect(loadSecret(file)).toHaveLength(32);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a file that cannot be written is named', () => {
  expect(() => loadSecret(dir)).toThrow(`Cannot keep the login secret in ${dir}`);
});
