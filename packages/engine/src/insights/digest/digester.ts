import { setTimeout as sleep } from 'node:timers/promises';
import type { SessionIndex } from '@claudeye/cache';
import type { Db } from '@claudeye/db';
import { ChildExitError } from '@claudeye/evals-runtime';
import type { SessionFinder } from '@claudeye/transcripts';
import type { Change, EngineEvents } from '../../events.ts';
import type { Reader } from '../../reader/reader.ts';
import { oneAtATime } from '../../time.ts';
import { createLookup, inBatches, type Located } from './batches.ts';
import { DigestStore, type Undigested } from './digest-store.ts';

/** How long a change waits for others to join it, and how often grading is asked whether it is done. */
const PAUSE_MS = 300;
/** A session that keeps growing is read again no faster than this, so that a large one costs little. */
const REREAD_BYTES_PER_MS = 2000;

interface Parts {
  readonly db: Db;
  readonly index: SessionIndex;
  readonly finder: SessionFinder;
  readonly reader: Reader;
  readonly events: EngineEvents;
  /** Whether grading could use the processor. */
  readonly isBusy: () => boolean;
}

/** Reads each session once more, behind grading, for its search text and for the responses that forks share. */
export class Digester {
  readonly #store: DigestStore;
  readonly #stopping = new AbortController();
  /** When each session that was read lately may be read again. */
  readonly #restsUntil = new Map<number, number>();
  #timer: NodeJS.Timeout | undefined;
  #dueAt = Infinity;

  constructor(private readonly parts: Parts) {
    this.#store = new DigestStore(parts.db, parts.index);
  }

  /** Digests every indexed session that needs it. */
  readonly catchUp = oneAtATime(async () => {
    await this.#store.sweep();
    const due = this.#notResting(this.#store.undigested());
    const find = createLookup(this.parts.finder);
    for (const batch of inBatches(due)) {
      while (this.parts.isBusy()) await sleep(PAUSE_MS, undefined, { signal: this.#stopping.signal });
      await this.#digest(batch.flatMap((session) => find(session) ?? []));
      for (const session of batch) this.parts.events.changed(session, 'digest');
    }
  });

  /** Keeps up with the index from now on. Returns a function that stops it. */
  follow(): () => void {
    const onChange = ({ session, what }: Change) => {
      // With no session named, another process may have written anything.
      if (what === 'transcript' || (what === 'results' && !session)) this.#catchUpIn(PAUSE_MS);
    };
    this.parts.events.on('change', onChange);
    this.#catchUpIn(PAUSE_MS);
    return () => {
      this.parts.events.off('change', onChange);
      clearTimeout(this.#timer);
      this.#stopping.abort();
    };
  }

  #catchUpIn(ms: number): void {
    if (this.#stopping.signal.aborted || performance.now() + ms >= this.#dueAt) return;
    clearTimeout(this.#timer);
    this.#dueAt = performance.now() + ms;
    this.#timer = setTimeout(() => {
      this.#dueAt = Infinity;
      if (this.parts.isBusy()) return this.#catchUpIn(PAUSE_MS);
      this.catchUp().catch(
        (error) => this.#stopping.signal.aborted || this.parts.events.report('cache', error),
      );
    }, ms);
  }

  #notResting(sessions: Undigested[]): Undigested[] {
    const now = performance.now();
    for (const [key, until] of this.#restsUntil) if (until <= now) this.#restsUntil.delete(key);
    return sessions.filter(({ key }) => {
      const until = this.#restsUntil.get(key);
      if (until) this.#catchUpIn(until - now);
      return !until;
    });
  }

  /** A session that cannot be read now stays undigested, and is tried again after the next change. */
  async #digest(batch: readonly Located[]): Promise<void> {
    try {
      const digests = await this.parts.reader.call((reader) =>
        reader.digest(batch.map(({ files }) => files)),
      );
      await this.#store.save(
        batch.flatMap(({ session }, position) => {
          const digest = digests[position];
          return digest ? { session, digest } : [];
        }),
      );
    } catch (error) {
      if (!(error instanceof ChildExitError) || this.#stopping.signal.aborted) throw error;
      if (batch.length > 1) for (const one of batch) await this.#digest([one]);
    }
    for (const { session } of batch) {
      this.#restsUntil.set(session.key, performance.now() + session.bytes / REREAD_BYTES_PER_MS);
    }
  }
}
