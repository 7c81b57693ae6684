import { setImmediate as nextTurn } from 'node:timers/promises';
import { SearchText, type SessionIndex } from '@claudeye/cache';
import { type Db, digests, preparePut, sessions, write } from '@claudeye/db';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { PreparedDigest } from './prepare.ts';
import { createResponseLedger } from './shared-responses.ts';

/** A transaction takes no further step after this long, so that requests and gradings get their turn. */
const TRANSACTION_MS = 8;

export type Undigested = ReturnType<DigestStore['undigested']>[number];

export class DigestStore {
  readonly #text: SearchText;
  readonly #replaceResponses: ReturnType<typeof createResponseLedger>;
  readonly #put: (row: typeof digests.$inferSelect) => void;

  constructor(
    private readonly db: Db,
    private readonly index: SessionIndex,
  ) {
    this.#text = new SearchText(db);
    this.#replaceResponses = createResponseLedger(db);
    this.#put = preparePut(db, digests);
  }

  /** The sessions whose content is not the one that was digested, newest first. */
  undigested() {
    const { key, revision, projectName, sessionId, bytes, endedAt, costUsd } = sessions;
    return this.db
      .select({ key, revision, projectName, sessionId, bytes, endedAt, costUsd })
      .from(sessions)
      .leftJoin(digests, eq(digests.sessionKey, key))
      .where(and(eq(sessions.state, 'present'), sql`${digests.revision} is not ${revision}`))
      .orderBy(desc(endedAt))
      .all();
  }

  /** A session that has moved on to other content meanwhile is left undigested. */
  save(read: readonly { session: Undigested; digest: PreparedDigest }[]): Promise<void> {
    // FTS5 writes out a segment whenever a key is lower than the last.
    const inKeyOrder = read.toSorted((a, b) => a.session.key - b.session.key);
    return this.#inShortTransactions(
      inKeyOrder.flatMap(({ session, digest }) =>
        this.#stepsOf(session, digest).map((step) => () => this.index.isCurrent(session) && step()),
      ),
    );
  }

  /** Drops the responses of sessions that no list shows any more, so that their forks pay for them. */
  sweep(): Promise<void> {
    const gone = this.db
      .select({ key: sessions.key })
      .from(sessions)
      .innerJoin(digests, eq(digests.sessionKey, sessions.key))
      .where(inArray(sessions.state, ['cleared', 'ignored']))
      .all();
    return this.#inShortTransactions(
      gone.map(({ key }) => () => {
        this.#replaceResponses(key, 0, []);
        this.db.delete(digests).where(eq(digests.sessionKey, key)).run();
      }),
    );
  }

  #stepsOf({ key, revision, endedAt, costUsd }: Undigested, { chunks, responses }: PreparedDigest) {
    const finish = () => {
      this.#text.truncate(key, chunks.length);
      this.#put({ sessionKey: key, revision, copiedCostUsd: 0 });
      // A session with no price is in no total, so it cannot pay for what it shares.
      this.#replaceResponses(key, endedAt ?? 0, costUsd === null ? [] : responses);
    };
    return chunks.map((chunk, position) => () => this.#text.put(key, position, chunk)).concat(finish);
  }

  async #inShortTransactions(steps: readonly (() => unknown)[]): Promise<void> {
    for (let next = 0; next < steps.length; await nextTurn()) {
      write(this.db, () => {
        const deadline = performance.now() + TRANSACTION_MS;
        do steps[next++]?.();
        while (next < steps.length && performance.now() < deadline);
      });
    }
  }
}
