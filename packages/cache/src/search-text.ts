import { chunks, type Db, digests, preparePut, prepareRead, prepareWrite } from '@claudeye/db';
import { between, eq, sql } from 'drizzle-orm';

const $ = sql.placeholder;

/** A chunk's key is its session's key and its position, so a hit names its session without a join. */
const CHUNKS_PER_SESSION = 2 ** 20;

export const sessionKeyOfChunk = (chunkKey: number) => Math.floor(chunkKey / CHUNKS_PER_SESSION);

export interface Chunk {
  /** The passages, for snippets. */
  readonly json: string;
  /** Their words, for the index. */
  readonly words: string;
}

/** Each session's prompts and replies, and the index of their words. Call it within a write. */
export class SearchText {
  readonly #sql;

  constructor(db: Db) {
    const inRange = between(chunks.key, $('from'), $('to'));
    this.#sql = {
      read: prepareRead(db, db.select().from(chunks).where(inRange)),
      put: preparePut(db, chunks),
      drop: prepareRead(db, db.delete(chunks).where(inRange).returning({ key: chunks.key })),
      putWords: db.$client.prepare('replace into chunk_words (rowid, words) values (?, ?)'),
      dropWords: db.$client.prepare('delete from chunk_words where rowid = ?'),
      outdate: prepareWrite(
        db,
        db
          .update(digests)
          .set({ revision: -1 })
          .where(eq(digests.sessionKey, $('sessionKey'))),
      ),
    };
  }

  /** Indexes it only if it differs from what is there, as an append changes a session's last chunk alone. */
  put(sessionKey: number, position: number, { json, words }: Chunk): void {
    const key = sessionKey * CHUNKS_PER_SESSION + position;
    if (this.#sql.read({ from: key, to: key })[0]?.json === json) return;
    this.#sql.put({ key, json });
    this.#sql.putWords.run(BigInt(key), words);
  }

  /** Drops the session's chunks from this position on. */
  truncate(sessionKey: number, length: number): void {
    const first = sessionKey * CHUNKS_PER_SESSION;
    const dropped = this.#sql.drop({ from: first + length, to: first + CHUNKS_PER_SESSION - 1 });
    for (const { key } of dropped) this.#sql.dropWords.run(BigInt(key));
  }

  /** Drops all of it, and has the session read again should it come back. */
  forget(sessionKey: number): void {
    this.truncate(sessionKey, 0);
    this.#sql.outdate({ sessionKey });
  }
}
