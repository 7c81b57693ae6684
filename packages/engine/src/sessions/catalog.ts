import { clearDeletedSessions, type SessionIndex, type SessionRow } from '@claudeye/cache';
import type { Db } from '@claudeye/db';
import type { FoundSession, SessionRef, SessionSummary } from '@claudeye/transcripts';
import { NotFoundError, RefusedError } from '../errors.ts';
import type { EngineEvents } from '../events.ts';
import type { Suite } from '../suite.ts';
import type { Indexer } from './indexer.ts';
import { nameOf, type Pinned, type Sighting } from './pinned.ts';
import type { Surveyor } from './surveyor.ts';

const MAX_LOOKS = 5;

interface Parts {
  readonly db: Db;
  readonly index: SessionIndex;
  readonly surveyor: Surveyor;
  readonly indexer: Indexer;
  readonly events: EngineEvents;
  readonly suite: () => Suite;
}

/** One session at a time, as it is on disk now. Each method throws a `NotFoundError` for what is no session. */
export class Catalog {
  /** A page asks for several things at once, and they share one read. */
  readonly #reads = new Map<string, ReturnType<Indexer['pin']>>();

  constructor(private readonly parts: Parts) {}

  /** Its row, and its pinned files unless it is deleted or refused. */
  async current(ref: SessionRef): Promise<{ row: SessionRow; pinned?: Pinned }> {
    for (let looks = 0; looks < MAX_LOOKS; looks++) {
      const sighting = this.parts.surveyor.look(ref);
      const [pinned] = sighting ? await this.#pin(sighting) : [];
      if (pinned === 'changed') continue;
      const row = this.parts.index.byName(ref);
      if (!row || row.state === 'cleared') throw new NotFoundError(`There is no session ${nameOf(ref)}.`);
      if (row.state === 'ignored') throw new NotFoundError(`${nameOf(ref)} is not a session. ${row.note}`);
      return { row, pinned: typeof pinned === 'object' ? pinned : undefined };
    }
    throw new RefusedError(`${nameOf(ref)} is being rewritten. Try again in a moment.`);
  }

  /** Throws a `RefusedError` if it cannot be graded. */
  async pin(ref: SessionRef): Promise<Pinned> {
    const { row, pinned } = await this.current(ref);
    if (pinned) return pinned;
    throw new RefusedError(`${nameOf(ref)} cannot be graded. ${row.note ?? 'Its transcript was deleted.'}`);
  }

  async get(ref: SessionRef) {
    const { row } = await this.current(ref);
    const json = this.parts.index.summaryOf(row);
    const summary = json ? (JSON.parse(json) as SessionSummary) : undefined;
    const { projectName, sessionId, title, note, contentHash, bytes } = row;
    return {
      ...{ projectName, sessionId, title, note, contentHash, bytes },
      state: row.state as 'present' | 'deleted' | 'refused',
      /** Null for a session that was refused before it was ever read. */
      stats: summary?.stats ?? null,
      facts: summary?.facts ?? null,
      subagents: summary?.subagents ?? [],
      skippedLines: summary?.skippedLines ?? 0,
    };
  }

  titleOf(ref: SessionRef): string {
    return this.parts.index.byName(ref)?.title || ref.sessionId;
  }

  /** Its files as they are now, without reading them. */
  files(ref: SessionRef): FoundSession {
    const sighting = this.parts.surveyor.look(ref);
    if (!sighting) throw new NotFoundError(`There is no transcript of ${nameOf(ref)}.`);
    return sighting.found;
  }

  /** Forgets the sessions whose transcripts were deleted. */
  clearDeleted(): { cleared: number } {
    const cleared = clearDeletedSessions(this.parts.db);
    this.parts.events.emit('change', { what: 'transcript' });
    return { cleared };
  }

  #pin(sighting: Sighting): ReturnType<Indexer['pin']> {
    const { indexer, suite } = this.parts;
    const pin = () => indexer.pin([sighting], suite().runtime.items);
    if (sighting.found.stamp === '') return pin();
    const id = `${nameOf(sighting.found)} ${sighting.found.stamp}`;
    const read = this.#reads.get(id) ?? pin().finally(() => this.#reads.delete(id));
    this.#reads.set(id, read);
    return read;
  }
}
