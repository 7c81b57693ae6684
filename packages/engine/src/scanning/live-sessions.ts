import { setTimeout as sleep } from 'node:timers/promises';
import type { SessionRef } from '@claudeye/transcripts';
import { nameOf } from '../sessions/pinned.ts';
import { oneAtATime } from '../time.ts';

/** Long enough for a write to finish, and for its `stat` to be trusted. */
const SETTLE_MS = 60;
/** A session that keeps growing is read again only after this many times what its last read took. */
const REST_FACTOR = 4;

/** Refreshes sessions as they change, at a pace that keeps a large live session from taking a whole core. */
export class LiveSessions {
  readonly #changed = new Map<string, SessionRef>();
  readonly #restsUntil = new Map<string, number>();
  readonly #closing = new AbortController();
  readonly #drain = oneAtATime(() => this.#refreshChanged().catch(() => {}));

  constructor(private readonly refresh: (ref: SessionRef) => Promise<void>) {}

  notice(ref: SessionRef): void {
    this.#changed.set(nameOf(ref), ref);
    void this.#drain();
  }

  close(): void {
    this.#closing.abort();
  }

  async #refreshChanged(): Promise<void> {
    const { signal } = this.#closing;
    while (this.#changed.size > 0) {
      await sleep(SETTLE_MS, undefined, { signal });
      for (const [name, until] of this.#restsUntil) {
        if (until <= performance.now()) this.#restsUntil.delete(name);
      }
      for (const [name, ref] of [...this.#changed]) {
        if (this.#restsUntil.has(name) || signal.aborted) continue;
        this.#changed.delete(name);
        const startedAt = performance.now();
        await this.refresh(ref);
        this.#restsUntil.set(name, performance.now() + REST_FACTOR * (performance.now() - startedAt));
      }
    }
  }
}
