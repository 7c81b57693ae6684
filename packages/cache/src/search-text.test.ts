import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDb } from '@claudeye/db';
import { expect, onTestFinished, test } from 'vitest';
import { SearchText, SessionIndex, sessionKeyOfChunk } from './index.ts';

test("a deleted session's text leaves the cache, and its neighbour's stays", () => {
  const dir = mkdtempSync(join(tmpdir(), 'claudeye-search-'));
  const db = openDb(join(dir, 'cache.db'));
  onTestFinished(() => {
    db.$client.close();
    rmSync(dir, { recursive: true });
  });
  const index = new SessionIndex(db);
  const [gone, kept] = ['gone', 'kept'].map((sessionId) => {
    const { key } = index.save({
      projectName: 'app',
      sessionId,
      state: 'present',
      stamp: '',
      seenAt: 0,
      contentHash: 'a',
    });
    for (const position of [0, 1]) new SearchText(db).put(key, position, { json: '[]', words: 'heron' });
    return key;
  });
  const holders = (query) => db.$client.prepare(query).pluck().all().map(sessionKeyOfChunk);

  index.markGone(gone, 1, []);

  expect(holders('select key from chunks')).toEqual([kept, kept]);
  expect(holders("select rowid from chunk_words('heron')")).toEqual([kept, kept]);
});
