import { existsSync } from 'node:fs';
import type { KnownSession, SessionIndex } from '@claudeye/cache';
import { type Db, write } from '@claudeye/db';
import type { SessionFinder, SessionRef } from '@claudeye/transcripts';
import { messageOf, RefusedError } from '../errors.ts';
import type { EngineEvents } from '../events.ts';
import type { EngineOptions } from '../options.ts';
import type { Suite } from '../suite.ts';
import { createPacer } from '../time.ts';
import { nameOf, type Sighting } from './pinned.ts';

interface Parts {
  readonly db: Db;
  readonly index: SessionIndex;
  readonly finder: SessionFinder;
  readonly events: EngineEvents;
  readonly suite: () => Suite;
  readonly options: EngineOptions;
}

/** The projects directory, a project or a session that is there and cannot be looked at. */
interface Unreadable {
  readonly projectName?: string;
  readonly sessionId?: string;
  readonly note: string;
}

/** Compares the files on disk with the index, by `stat` alone, and records the sessions that are gone. */
export class Surveyor {
  constructor(private readonly parts: Parts) {}

  /** Every session. What is `unreadable` is not taken for deleted, and stays as it was. */
  async survey(): Promise<{ sightings: Sighting[]; unreadable: Unreadable[]; isAway?: true }> {
    const { db, index, finder, options } = this.parts;
    const projects = attempt(() => finder.projects());
    if (projects instanceof Error) {
      const isExpected =
        options.isProjectsDirOptional && !options.projectsDirs.some((dir) => existsSync(dir));
      const note = `The projects directory cannot be read: ${projects.message}`;
      return { sightings: [], unreadable: isExpected ? [] : [{ note }], isAway: true };
    }
    const startedAt = Date.now();
    const unseen = new Map(index.all().map((known) => [nameOf(known), known]));
    const take = (ref: SessionRef) => {
      const known = unseen.get(nameOf(ref));
      unseen.delete(nameOf(ref));
      return known;
    };
    const sightings: Sighting[] = [];
    const unreadable: Unreadable[] = [];
    const unlisted = new Set<string>();

    const pace = createPacer();
    for (const projectName of projects) {
      await pace();
      const seenAt = Date.now();
      const scan = await finder.scanProjectGently(projectName, pace).catch(toError);
      if (scan instanceof Error) {
        unlisted.add(projectName);
        unreadable.push({ projectName, note: `The project ${projectName} cannot be read: ${scan.message}` });
        continue;
      }
      for (const found of scan.sessions) sightings.push({ found, seenAt, known: take(found) });
      const newlyIgnored = scan.ignored.filter(({ name, reason, unreadableSessionId: sessionId }) => {
        if (sessionId === undefined) return take({ projectName, sessionId: name })?.note !== reason;
        take({ projectName, sessionId });
        unreadable.push({ projectName, sessionId, note: `${projectName}/${name}: ${reason}` });
        return false;
      });
      if (newlyIgnored.length === 0) continue;
      write(db, () => {
        for (const { name, reason } of newlyIgnored) {
          index.save({ projectName, sessionId: name, state: 'ignored', note: reason, stamp: '', seenAt });
        }
      });
    }

    const gone = [...unseen.values()].filter((known) => isOnDisk(known) && !unlisted.has(known.projectName));
    for (let start = 0; start < gone.length; start += 100) {
      this.#markGone(gone.slice(start, start + 100), startedAt);
      await pace();
    }
    return { sightings, unreadable };
  }

  /** One session, or undefined if it has no files. */
  look(ref: SessionRef): Sighting | undefined {
    const seenAt = Date.now();
    const known = this.parts.index.byName(ref);
    const found = attempt(() => this.parts.finder.find(ref));
    if (found instanceof Error) throw new RefusedError(`${nameOf(ref)} cannot be read: ${found.message}`);
    if (found) return { found, seenAt, known };
    if (known && known.state !== 'ignored' && isOnDisk(known)) this.#markGone([known], seenAt);
    return undefined;
  }

  #markGone(gone: KnownSession[], seenAt: number): void {
    const { db, index, events, suite } = this.parts;
    const preferred = suite().items.map((item) => item.key);
    write(db, () => {
      for (const { key } of gone) index.markGone(key, seenAt, preferred);
    });
    for (const session of gone) events.changed(session, 'transcript');
  }
}

const isOnDisk = ({ state }: KnownSession) => state !== 'deleted' && state !== 'cleared';

const toError = (thrown: unknown) => new Error(messageOf(thrown));

function attempt<T>(look: () => T): T | Error {
  try {
    return look();
  } catch (error) {
    return toError(error);
  }
}
