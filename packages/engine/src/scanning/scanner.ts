import { existsSync } from 'node:fs';
import type { SessionIndex } from '@claudeye/cache';
import { CacheError } from '@claudeye/db';
import { peekEndedAt, type SessionFinder, type SessionRef } from '@claudeye/transcripts';
import type { Courier } from '../alerts/courier.ts';
import { messageOf } from '../errors.ts';
import type { EngineEvents } from '../events.ts';
import { gradeDemand } from '../grading/planner.ts';
import type { EngineOptions, ScanOptions } from '../options.ts';
import { isIndexed, type Pinned, type Sighting } from '../sessions/pinned.ts';
import type { Surveyor } from '../sessions/surveyor.ts';
import type { Suite } from '../suite.ts';
import { createPacer, oneAtATime } from '../time.ts';
import { LiveSessions } from './live-sessions.ts';
import { ProjectsWatcher } from './projects-watcher.ts';
import type { Sweeper } from './sweeper.ts';

/** For what no watcher reports, such as changes behind a symlink or on a network disk. */
const REINDEX_MS = 120_000;
const RETRY_MS = 2000;

interface Parts {
  readonly index: SessionIndex;
  readonly finder: SessionFinder;
  readonly surveyor: Surveyor;
  readonly sweeper: Sweeper;
  readonly courier: Courier;
  readonly events: EngineEvents;
  readonly suite: () => Suite;
  readonly options: EngineOptions;
}

/** A server's background work: it keeps the index up to date, and grades on an interval. */
export class Scanner {
  #options: ScanOptions = { maxJobs: 0, settleMs: 0, gradesOnChange: false };
  #watcher: ProjectsWatcher | undefined;
  #scanTimer: NodeJS.Timeout | undefined;
  #reindexTimer: NodeJS.Timeout | undefined;
  #isGradingDue = false;
  #isScanning = false;
  #isClosed = false;
  #lastScanAt: number | null = null;
  #nextScanAt: number | null = null;
  readonly #pass = oneAtATime(() => this.#scanOnce());
  readonly #live = new LiveSessions((ref) => this.#refresh(ref));

  constructor(private readonly parts: Parts) {}

  /** Resolves with the number of transcripts found, before any is read. */
  async start(options: ScanOptions): Promise<number> {
    const { finder, events } = this.parts;
    this.#options = options;
    this.#watcher = new ProjectsWatcher(this.parts.options.projectsDirs, finder, {
      onSession: (ref) => {
        events.changed(ref, 'transcript');
        this.#live.notice(ref);
      },
      onUnknown: () => this.#reindexIn(100),
    });
    const found = new Promise<number>((resolve) => (this.#onFound = resolve));
    void (options.intervalMs ? this.scan() : this.#pass());
    return found;
  }

  #onFound = (_count: number) => {};

  status() {
    const { intervalMs } = this.#options;
    return {
      isScanning: this.#isScanning,
      /** Null when sessions are graded only as they are opened. */
      intervalSeconds: intervalMs ? intervalMs / 1000 : null,
      lastScanAt: this.#lastScanAt,
      nextScanAt: this.#nextScanAt,
      /** Sessions that the scan has still to read. */
      unread: this.parts.sweeper.outlook().unread,
    };
  }

  /** Resolves once the scan's jobs are enqueued. */
  scan(): Promise<void> {
    this.#isGradingDue = true;
    return this.#pass();
  }

  /** The index or the evals file changed under the scanner. */
  restart(hadWork = false): void {
    void (hadWork || this.#options.intervalMs ? this.scan() : this.#pass());
  }

  /** A grading has ended, and its session may have changed meanwhile. */
  revisit(session: Pinned): void {
    if (this.#options.gradesOnChange && !this.parts.index.isCurrent(session)) this.#live.notice(session);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#scanTimer);
    clearTimeout(this.#reindexTimer);
    this.#live.close();
    await this.#watcher?.close();
  }

  async #scanOnce(): Promise<void> {
    if (this.#isClosed) return;
    const { surveyor, courier, events, options } = this.parts;
    const isGrading = this.#isGradingDue || this.#options.gradesOnChange;
    this.#isGradingDue = false;
    this.#isScanning = true;
    events.emit('progress');
    let reindexMs = REINDEX_MS;
    try {
      courier.recover();
      const watching = this.#watcher?.refresh();
      const { sightings, unreadable } = await surveyor.survey();
      this.#onFound(sightings.length);
      if (unreadable[0]) events.report('projects', `${unreadable[0].projectName}: ${unreadable[0].note}`);
      else events.resolve('projects');
      // What changed before the watcher was ready is known to neither of them.
      void watching?.then((isNew) => isNew && this.#reindexIn(RETRY_MS));
      await this.#sweep(sightings, isGrading);
    } catch (error) {
      this.#onFound(0);
      if (this.#isClosed) return;
      const isAway = !options.projectsDirs.some((dir) => existsSync(dir));
      if (isAway) reindexMs = RETRY_MS;
      if (error instanceof CacheError) events.report('cache', error);
      else if (!isAway || !options.isProjectsDirOptional) {
        events.report('projects', `The projects directory cannot be read: ${messageOf(error)}`);
      }
    } finally {
      this.#isScanning = false;
      this.#reindexIn(reindexMs);
      if (isGrading) this.#planNextScan();
      events.emit('progress');
    }
  }

  async #sweep(sightings: Sighting[], isGrading: boolean): Promise<void> {
    const { maxJobs, settleMs } = this.#options;
    const suite = this.parts.suite();
    const isDone = await this.parts.sweeper.run(await newestFirst(sightings), {
      suite,
      demand: gradeDemand(suite),
      maxJobs: isGrading ? maxJobs || Infinity : 0,
      accepts: ({ modifiedAt }) => settleMs === 0 || Date.now() - modifiedAt >= settleMs,
      asksQueueCondition: true,
      asksCacheInvalidation: true,
    });
    if (!isDone) this.restart(isGrading);
  }

  async #refresh(ref: SessionRef): Promise<void> {
    const { surveyor, sweeper, suite } = this.parts;
    try {
      const sighting = surveyor.look(ref);
      if (!sighting) return;
      const isGrading = this.#options.gradesOnChange && this.#options.settleMs === 0;
      await sweeper.run([sighting], {
        suite: suite(),
        demand: gradeDemand(suite()),
        maxJobs: isGrading ? Infinity : 0,
      });
    } catch {
      // A whole scan meets the same trouble, and knows how to report it.
      this.#reindexIn(RETRY_MS);
    }
  }

  #reindexAt = Infinity;

  #reindexIn(ms: number): void {
    if (this.#isClosed || performance.now() + ms >= this.#reindexAt) return;
    clearTimeout(this.#reindexTimer);
    this.#reindexAt = performance.now() + ms;
    this.#reindexTimer = setTimeout(() => {
      this.#reindexAt = Infinity;
      void this.#pass();
    }, ms);
  }

  #planNextScan(): void {
    const { intervalMs } = this.#options;
    this.#lastScanAt = Date.now();
    if (!intervalMs || this.#isClosed) return;
    clearTimeout(this.#scanTimer);
    this.#nextScanAt = Date.now() + intervalMs;
    this.#scanTimer = setTimeout(() => this.scan(), intervalMs);
  }
}

/** By their entries' dates. For a session that is not indexed, that takes a look at the end of its file. */
async function newestFirst(sightings: Sighting[]): Promise<Sighting[]> {
  const pace = createPacer();
  const dated: [number, Sighting][] = [];
  for (const sighting of sightings) {
    const endedAt = isIndexed(sighting) ? sighting.known?.endedAt : peekEndedAt(sighting.found);
    dated.push([endedAt ?? sighting.found.modifiedAt, sighting]);
    if (dated.length % 100 === 0) await pace();
  }
  return dated.sort(([a], [b]) => b - a).map(([, sighting]) => sighting);
}
