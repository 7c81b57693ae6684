import { sessionKeyOfChunk } from '@claudeye/cache';
import { chunks, type Db } from '@claudeye/db';
import { sql } from 'drizzle-orm';
import type { Passage } from '../digest/prepare.ts';
import { among } from '../roster-rows.ts';
import { createQuoter, type Snippet } from './snippets.ts';
import { parseQuery, type Term } from './words.ts';

export interface Search {
  /** Whether every term stands somewhere in the session's prompts and replies. */
  finds(sessionKey: number): boolean;
  snippets(sessionKey: number): Snippet[];
}

/** Undefined for a query with nothing in it. */
export function search(db: Db, query = ''): Search | undefined {
  const terms = parseQuery(query);
  if (terms.length === 0) return undefined;
  const quote = createQuoter(terms);
  const hits = terms.map((term) => firstChunks(db, term));
  return {
    finds: (sessionKey) => hits.every((found) => found.has(sessionKey)),
    snippets(sessionKey) {
      const keys = hits.flatMap((found) => found.get(sessionKey) ?? []);
      const rows = db.select().from(chunks).where(among(chunks.key, keys)).orderBy(chunks.key).all();
      return quote(rows.flatMap(({ json }): Passage[] => JSON.parse(json)));
    },
  };
}

/** For each session that holds the term, the first chunk that does. */
function firstChunks(db: Db, { words, isPrefix }: Term): Map<number, number> {
  const phrase = `"${words.join(' ').replaceAll('"', '""')}"${isPrefix ? '*' : ''}`;
  const { json } = db.get<{ json: string }>(
    sql`select json_group_array(rowid) as json from chunk_words(${phrase})`,
  );
  const keys: number[] = JSON.parse(json);
  const first = new Map<number, number>();
  for (const key of keys.reverse()) first.set(sessionKeyOfChunk(key), key);
  return first;
}
