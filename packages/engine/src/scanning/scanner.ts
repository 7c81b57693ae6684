import type { SessionIndex } from '@claudeye/cache';
import { type Db, explainCacheFailure } from '@claudeye/db';
import type { SessionFinder, SessionRef } from '@claudeye/transcripts';
import type { Courier } from '../alerts/courier.ts';
import type { EngineEvents } from '../events.ts';
import { gradeDemand } from '../grading/planner.ts';
import type { EngineOptions, ScanOptions } from '../options.ts';
import type { Pinned, Sighting } from '../sessions/pinned.ts';
import type { Surveyor } from '../sessions/surveyor.ts';
import type { Suite } from '../suite.ts';
import { Alarm, oneAtATime } from '../time.ts';
import { LiveSessions } from './live-sessions.ts';
import { ProjectsWatcher } from './projects-watcher.ts';
import { ScanOrder } from './scan-order.ts';
import type { Sweeper } from './sweeper.ts';

/** For what no watcher reports, such as changes behind a symlink or on a network disk. */
const REINDEX_MS = 120_000;
const RETRY_MS = 2000;

interface Parts {
  readonly db: Db;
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
  #isGradingDue = false;
  #isScanning = false;
  #isClosed = false;
  #lastScanAt: number | null = null;
  #onFound: ((count: number) => void) | undefined;
  readonly #pass = oneAtATime(() => this.#scanOnce());
  readonly #nextScan = new Alarm(() => this.scan());
  readonly #nextReindex = new Alarm(this.#pass);
  readonly #live = new LiveSessions((ref) => this.#refresh(ref));
  readonly #order = new ScanOrder();
  readonly #watcher: ProjectsWatcher;

  constructor(private readonly parts: Parts) {
    this.#watcher = new ProjectsWatcher(parts.options.projectsDirs, parts.finder, {
      onSession: (ref) => {
        parts.events.changed(ref, 'transcript');
        this.#live.notice(ref);
      },
      onUnknown: () => this.#nextReindex.ringWithin(100),
    });
  }

  /** Resolves with the number of transcripts found, before any is read. */
  start(options: ScanOptions): Promise<number> {
    this.#options = options;
    return new Promise((resolve) => {
      this.#onFound = resolve;
      this.restart();
    });
  }

  status() {
    const { intervalMs } = this.#options;
    return {
      isScanning: this.#isScanning,
      /** Null when sessions are graded only as they are opened. */
      intervalSeconds: intervalMs ? intervalMs / 1000 : null,
      lastScanAt: this.#lastScanAt,
      nextScanAt: this.#nextScan.ringsAt,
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
    for (const part of [this.#nextScan, this.#nextReindex, this.#live]) part.close();
    await this.#watcher.close();
  }

  async #scanOnce(): Promise<void> {
    if (this.#isClosed) return;
    const { db, courier, events } = this.parts;
    const { intervalMs, gradesOnChange } = this.#options;
    const isGrading = this.#isGradingDue || gradesOnChange;
    this.#isGradingDue = false;
    this.#isScanning = true;
    events.emit('progress');
    try {
      courier.recover();
      await this.#sweep(await this.#survey(), isGrading);
    } catch (error) {
      if (!this.#isClosed) events.report('cache', explainCacheFailure(error, db.$client.name));
    }
    this.#onFound?.(0);
    this.#isScanning = false;
    this.#nextReindex.ringWithin(REINDEX_MS);
    if (isGrading) this.#lastScanAt = Date.now();
    if (isGrading && intervalMs) this.#nextScan.ringIn(intervalMs);
    events.emit('progress');
  }

  async #survey(): Promise<Sighting[]> {
    const { surveyor, events } = this.parts;
    // What changes before a new watch is in place is known to neither the watch nor this survey.
    void this.#watcher.refresh().then((isNew) => isNew && this.#nextReindex.ringWithin(RETRY_MS));
    const { sightings, unreadable, isAway } = await surveyor.survey();
    this.#onFound?.(sightings.length);
    if (isAway) this.#nextReindex.ringWithin(RETRY_MS);
    if (unreadable[0]) events.report('projects', unreadable[0].note);
    else events.resolve('projects');
    return sightings;
  }

  async #sweep(sightings: Sighting[], isGrading: boolean): Promise<void> {
    const maxJobs = isGrading ? this.#options.maxJobs || Infinity : 0;
    const suite = this.parts.suite();
    let jobs = 0;
    const isDone = await this.parts.sweeper.run(await this.#order.of(sightings), {
      suite,
      demand: gradeDemand(suite),
      maxJobs,
      accepts: (session) => this.#isSettled(session),
      asksQueueCondition: true,
      asksCacheInvalidation: true,
      onGrading: (grading) => {
        jobs += grading.jobs.size;
        this.#order.noteGraded(grading.session);
      },
    });
    if (isGrading) this.#order.endScan(jobs >= maxJobs);
    if (!isDone) this.restart(isGrading);
  }

  /** If it is not, and sessions are graded as they change, a scan follows when it will be. */
  #isSettled({ modifiedAt }: Pinned): boolean {
    const { settleMs, gradesOnChange } = this.#options;
    const leftMs = settleMs === 0 ? 0 : modifiedAt + settleMs - Date.now();
    if (leftMs > 0 && gradesOnChange) this.#nextReindex.ringWithin(leftMs);
    return leftMs <= 0;
  }

  async #refresh(ref: SessionRef): Promise<void> {
    const { surveyor, sweeper, suite } = this.parts;
    try {
      const sighting = surveyor.look(ref);
      if (!sighting) return;
      await sweeper.run([sighting], {
        suite: suite(),
        demand: gradeDemand(suite()),
        maxJobs: this.#options.gradesOnChange ? Infinity : 0,
        accepts: (session) => this.#isSettled(session),
      });
    } catch {
      // A whole scan meets the same trouble, and knows how to report it.
      this.#nextReindex.ringWithin(RETRY_MS);
    }
  }
}
