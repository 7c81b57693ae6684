import { sessionKeyOfChunk } from '@claudeye/cache';
import { chunks, type Db, prepareRead } from '@claudeye/db';
import { eq, sql } from 'drizzle-orm';
import type { Passage } from '../digest/prepare.ts';
import { createQuoter, type Snippet } from './snippets.ts';
import { parseQuery, type Term } from './words.ts';

interface Search {
  /** Whether every term stands somewhere in the session's prompts and replies. */
  finds(sessionKey: number): boolean;
  snippets(sessionKey: number): Snippet[];
}

/** Returns a function that runs a query, and gives undefined for one with nothing in it. */
export function createSearch(db: Db): (query?: string) => Search | undefined {
  const readChunk = prepareRead(
    db,
    db
      .select()
      .from(chunks)
      .where(eq(chunks.key, sql.placeholder('key'))),
  );

  return (query = '') => {
    const terms = parseQuery(query);
    if (terms.length === 0) return undefined;
    const quote = createQuoter(terms);
    const hits = terms.map((term) => firstChunks(db, term));
    return {
      finds: (sessionKey) => hits.every((first) => first[sessionKey]),
      snippets(sessionKey) {
        const keys = [...new Set(hits.map((first) => first[sessionKey] ?? 0))].sort((a, b) => a - b);
        return quote(keys.flatMap((key): Passage[] => JSON.parse(readChunk({ key })[0]?.json ?? '[]')));
      },
    };
  };
}

/** By session key, the key of the first chunk that holds the term, or else 0. */
function firstChunks(db: Db, { words, isPrefix }: Term): Float64Array {
  const phrase = `"${words.join(' ').replaceAll('"', '""')}"${isPrefix ? '*' : ''}`;
  const { json } = db.get<{ json: string }>(
    sql`select json_group_array(rowid) as json from (select rowid from chunk_words(${phrase}) order by rowid)`,
  );
  const keys: number[] = JSON.parse(json);
  const first = new Float64Array(sessionKeyOfChunk(keys.at(-1) ?? 0) + 1);
  for (const key of keys.reverse()) first[sessionKeyOfChunk(key)] = key;
  return first;
}
