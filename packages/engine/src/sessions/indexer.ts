import type { KnownSession, SessionEntry, SessionIndex } from '@claudeye/cache';
import { type Db, write } from '@claudeye/db';
import { ChildExitError, type Lane, type Reading } from '@claudeye/evals-runtime';
import type { FoundSession, SessionSummary } from '@claudeye/transcripts';
import type { EngineEvents } from '../events.ts';
import type { EngineOptions } from '../options.ts';
import type { Reader } from '../reader/reader.ts';
import { within } from '../time.ts';
import { isIndexed, type Pinned, type Sighting, whyTooLarge } from './pinned.ts';

/** A worker that takes longer than this over a read is taken to be stuck in user code. */
const patienceMs = (bytes: number) => 1500 + bytes / 10_000;

interface Parts {
  readonly db: Db;
  readonly index: SessionIndex;
  readonly reader: Reader;
  readonly events: EngineEvents;
  readonly options: EngineOptions;
}

/** Brings the index up to date with sightings, reading only the sessions that have changed. */
export class Indexer {
  constructor(private readonly parts: Parts) {}

  /**
   * Each sighting as a pinned session, or else what it is in place of one. With a `lane`, one of its
   * workers does the reading and keeps the transcripts for the jobs that follow.
   */
  async pin(sightings: readonly Sighting[], lane?: Lane): Promise<(Pinned | 'changed' | 'no session')[]> {
    const { db, events } = this.parts;
    const unread = sightings.filter((sighting) => !isIndexed(sighting) && !this.#refusal(sighting));
    const readings = await this.#read(
      unread.map(({ found }) => found),
      lane,
    );
    const readingOf = new Map(unread.map((sighting, position) => [sighting, readings[position]]));
    const news = sightings.map((sighting) => readingOf.get(sighting) ?? this.#refusal(sighting));

    const changed: FoundSession[] = [];
    const pinAll = () =>
      sightings.map((sighting, position) => {
        const { found, known } = sighting;
        const reading = news[position];
        if (!reading) return known?.state === 'present' ? this.#pinned(found, known) : 'no session';
        if (reading.state === 'changed') return 'changed';
        const row = this.#save(sighting, reading);
        if (row.state !== known?.state || row.revision !== known.revision) changed.push(found);
        if (reading.state !== 'present') return 'no session';
        const isLatest = row.state === 'present' && row.contentHash === reading.contentHash;
        return isLatest ? this.#pinned(found, row, reading.summary) : 'changed';
      });
    const pinned = news.some(Boolean) ? write(db, pinAll) : pinAll();
    for (const session of changed) events.changed(session, 'transcript');
    return pinned;
  }

  subagentsOf(session: KnownSession): SessionSummary['subagents'] {
    const json = session.agentCount > 0 ? this.parts.index.subagentsOf(session) : undefined;
    return json ? JSON.parse(json) : [];
  }

  #refusal({ found }: Sighting): Reading | undefined {
    const note = whyTooLarge(found, this.parts.options.maxSessionMb);
    return note ? { state: 'refused', note } : undefined;
  }

  async #read(sessions: FoundSession[], lane?: Lane): Promise<Reading[]> {
    if (sessions.length === 0) return [];
    const bytes = sessions.reduce((sum, session) => sum + session.bytes, 0);
    const byWorker = lane?.read(sessions)?.catch(() => undefined);
    const readings = byWorker && (await within(patienceMs(bytes), byWorker));
    if (readings) return readings;
    try {
      return await this.parts.reader.call((reader) => reader.index(sessions));
    } catch (error) {
      if (!(error instanceof ChildExitError)) throw error;
      if (sessions.length === 1)
        return [{ state: 'refused', note: `The process reading it ${error.message}.` }];
      const oneByOne: Reading[] = [];
      for (const session of sessions) oneByOne.push(...(await this.#read([session])));
      return oneByOne;
    }
  }

  #save({ found, seenAt }: Sighting, reading: Exclude<Reading, { state: 'changed' }>) {
    const { projectName, sessionId, stamp, bytes } = found;
    const seen = { projectName, sessionId, stamp, seenAt, bytes };
    if (reading.state !== 'present') return this.parts.index.save({ ...seen, ...reading });
    const { contentHash, summary } = reading;
    const { facts, stats, subagents } = summary;
    const entry: SessionEntry = {
      projectName,
      sessionId,
      stamp,
      seenAt,
      bytes,
      state: 'present',
      contentHash,
      title: facts.title,
      cwd: facts.cwd,
      gitBranch: facts.gitBranch,
      version: facts.version,
      model: facts.model,
      startedAt: facts.startedAt === null ? null : Date.parse(facts.startedAt),
      endedAt: facts.endedAt === null ? null : Date.parse(facts.endedAt),
      costUsd: facts.usage.costUsd,
      turnCount: stats.turnCount,
      toolCallCount: stats.toolCallCount,
      agentCount: subagents.length,
    };
    return this.parts.index.save(entry, JSON.stringify(summary));
  }

  #pinned(found: FoundSession, row: KnownSession, summary?: SessionSummary): Pinned {
    const { projectName, sessionId, dir, files, bytes, modifiedAt } = found;
    const { key, revision, contentHash, endedAt } = row;
    const subagents = summary?.subagents ?? this.subagentsOf(row);
    return {
      projectName,
      sessionId,
      dir,
      files,
      bytes,
      modifiedAt,
      key,
      revision,
      contentHash,
      endedAt,
      subagents,
    };
  }
}
