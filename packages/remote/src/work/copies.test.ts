import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { Copies } from './copies.ts';

const MEGABYTE = 2 ** 20;

function setUp(keptBytes?: number) {
  const fetches: string[] = [];
  const copies = new Copies(async (contentHash, position) => {
    fetches.push(`${contentHash}/${position}`);
    return Readable.from([`${contentHash} ${position}`]);
  }, keptBytes);
  onTestFinished(() => copies.removeAll());
  const borrow = (contentHash: string, names = ['s.jsonl']) =>
    copies.borrow({
      projectName: '../p',
      sessionId: 's',
      contentHash,
      files: names.map((name) => ({ name, size: MEGABYTE })),
    });
  return { fetches, borrow };
}

test("a session's jobs share one private copy, which goes with the last of them", async () => {
  const { fetches, borrow } = setUp();
  const names = ['s.jsonl', 's/subagents/agent-a.jsonl'];
  const [first, second] = [borrow('h', names), borrow('h', names)];
  await second.fetched;
  const { dir } = first.files;
  expect(fetches).toEqual(['h/0', 'h/1']);
  expect(statSync(dirname(dir)).mode & 0o077).toBe(0);

  first.giveBack(true);
  expect(readFileSync(join(dir, 's/subagents/agent-a.jsonl'), 'utf8')).toBe('h 1');
  second.giveBack(false);
  await expect.poll(() => existsSync(dir)).toBe(false);
});

test('over the limit, the least recently used copy goes, unless it is in use', async () => {
  const { fetches, borrow } = setUp(3 * MEGABYTE);
  const inUse = borrow('busy');
  await inUse.fetched;
  for (const hash of ['a', 'b', 'a', 'c', 'a', 'b', 'busy']) {
    const loan = borrow(hash);
    await loan.fetched;
    loan.giveBack(false);
  }
  expect(fetches).toEqual(['busy/0', 'a/0', 'b/0', 'c/0', 'b/0']);
});

test.each(['../escaped.jsonl', 's/../../escaped.jsonl', '..', ''])(
  'refuses the file name "%s"',
  async (name) => {
    const { fetches, borrow } = setUp();
    await expect(borrow('h', [name]).fetched).rejects.toThrow('is not a file of a session');
    expect(fetches).toEqual([]);
  },
);
