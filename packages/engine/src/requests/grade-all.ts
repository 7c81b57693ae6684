import { PassThrough } from 'node:stream';
import type { ResultStore, SessionIndex, Slot } from '@claudeye/cache';
import { CacheError } from '@claudeye/db';
import type { FoundSession, SessionRef } from '@claudeye/transcripts';
import type { Courier } from '../alerts/courier.ts';
import { NotFoundError, RefusedError } from '../errors.ts';
import type { EngineEvents } from '../events.ts';
import type { Grading } from '../grading/grading.ts';
import { gradeDemand } from '../grading/planner.ts';
import { type SessionReport, summarize } from '../results/summarize.ts';
import type { Sweeper } from '../scanning/sweeper.ts';
import { nameOf, type Pinned, type Sighting } from '../sessions/pinned.ts';
import type { Surveyor } from '../sessions/surveyor.ts';
import type { Suite } from '../suite.ts';
import type { Requests } from './requests.ts';

interface Parts {
  readonly index: SessionIndex;
  readonly store: ResultStore;
  readonly surveyor: Surveyor;
  readonly sweeper: Sweeper;
  readonly requests: Requests;
  readonly courier: Courier;
  readonly events: EngineEvents;
  readonly suite: () => Suite;
}

export interface Selection {
  /** A project's folder name. */
  readonly project?: string;
  /** A session's id. */
  readonly session?: string;
  /** Sessions that ended at or after this time. */
  readonly since?: number;
}

/** `refused`: a session, or a whole project, that could not be graded. */
export type Outcome =
  | { readonly type: 'graded'; readonly report: SessionReport }
  | { readonly type: 'ignored' | 'refused'; readonly name: string; readonly note: string };

interface Dated {
  readonly endedAt?: number | null;
  readonly modifiedAt: number;
}

interface Visit {
  readonly ref: FoundSession;
  readonly pinned: Pinned | 'changed' | 'no session';
  readonly gradings: Grading[];
}

/** Grades the selected sessions once, errors again, and yields them by name. It ends when their alerts have gone. */
export async function* gradeAll(
  parts: Parts,
  { project, session, since }: Selection,
): AsyncGenerator<Outcome> {
  const { surveyor, courier } = parts;
  courier.recover();
  const survey = await surveyor.survey();
  const isSelected = ({ projectName = project, sessionId = session }: Partial<SessionRef>) =>
    (project ?? projectName) === projectName && (session ?? sessionId) === sessionId;
  const sightings = survey.sightings.filter(({ found }) => isSelected(found));
  const isRecent = ({ endedAt, modifiedAt }: Dated) =>
    since === undefined || (endedAt ?? modifiedAt) >= since;

  if (sightings.some(({ known }) => !known)) courier.warmUp();
  // The sweep runs ahead, whatever the first sessions are waiting for.
  const enqueued = new PassThrough({ objectMode: true });
  sweep(parts, sightings, isRecent, (visits) => enqueued.write(visits)).then(
    () => enqueued.end(),
    (error) => enqueued.destroy(error),
  );
  for await (const visits of enqueued as AsyncIterable<Visit[]>) {
    for (const visit of visits) {
      // What was not read has only its files' time to go by.
      if (!isRecent(typeof visit.pinned === 'object' ? visit.pinned : visit.ref)) continue;
      const outcome = await conclude(parts, visit);
      if (outcome) yield outcome;
    }
  }
  for (const { projectName, sessionId, note } of survey.unreadable.filter(isSelected)) {
    if (projectName === undefined) throw new RefusedError(note);
    yield { type: 'refused', name: sessionId ? nameOf({ projectName, sessionId }) : projectName, note };
  }
  await courier.idle();
}

/** Hands each visit over as soon as it has all its gradings. */
async function sweep(
  parts: Parts,
  sightings: readonly Sighting[],
  accepts: (session: Pinned) => boolean,
  onEnqueued: (visits: Visit[]) => void,
): Promise<void> {
  for (let handedOver = 0, isSwept = false; !isSwept; ) {
    const suite = parts.suite();
    const visits = new Map<string, Visit>();
    const handOver = () => {
      onEnqueued([...visits.values()]);
      handedOver += visits.size;
      visits.clear();
    };
    isSwept = await parts.sweeper.run(sightings.slice(handedOver), {
      suite,
      demand: { ...gradeDemand(suite), retriesErrors: true },
      accepts,
      asksCacheInvalidation: true,
      onSeen: ({ found }, pinned) => visits.set(nameOf(found), { ref: found, pinned, gradings: [] }),
      onGrading: (grading) => visits.get(nameOf(grading.session))?.gradings.push(grading),
      // The hook's re-runs come after everything else.
      onMissingEnqueued: suite.cacheInvalidation ? undefined : handOver,
    });
    if (isSwept) handOver();
  }
}

async function conclude(parts: Parts, { ref, pinned, gradings }: Visit): Promise<Outcome | undefined> {
  const { index, store, requests } = parts;
  const name = nameOf(ref);
  if (pinned === 'no session') {
    const row = index.byName(ref);
    return { type: row?.state === 'refused' ? 'refused' : 'ignored', name, note: row?.note ?? '' };
  }

  let isSettled = true;
  for (const grading of gradings) {
    const ending = await grading.ended;
    if (ending === 'stopped') throw stoppedError(parts.events);
    isSettled &&= ending === 'finished';
  }
  const reportOf = (session: Pinned, ran: (Grading | undefined)[]) => {
    const [only] = ran;
    if (ran.length === 1 && only?.report && only.suite === parts.suite()) return only.report;
    const fresh =
      ran.length > 0 ? new Set<Slot>(ran.flatMap((grading) => [...(grading?.fresh ?? [])])) : undefined;
    const { report, isComplete } = summarize(parts.suite(), session, store.read(session), fresh);
    return isComplete ? report : undefined;
  };

  let report = pinned !== 'changed' && isSettled ? reportOf(pinned, gradings) : undefined;
  // The session, the evals file or the cache changed meanwhile.
  while (!report) {
    try {
      const again = await requests.grade(ref, gradeDemand);
      if ((await again.grading?.ended) === 'stopped') throw stoppedError(parts.events);
      report = reportOf(again.session, [again.grading]);
    } catch (error) {
      if (error instanceof NotFoundError || index.byName(ref)?.state === 'deleted') return undefined;
      if (error instanceof RefusedError) return { type: 'refused', name, note: error.message };
      throw error;
    }
  }
  return { type: 'graded', report };
}

function stoppedError({ problems }: EngineEvents): Error {
  return new CacheError(problems.find(({ kind }) => kind === 'cache')?.message ?? 'Grading was stopped.');
}
