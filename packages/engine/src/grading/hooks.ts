import type { ResultStore, SessionIndex, Slot } from '@claudeye/cache';
import { admissions, type Db, preparePut, prepareRead, write } from '@claudeye/db';
import type { TaskResult, Work } from '@claudeye/evals-runtime';
import { and, eq, sql } from 'drizzle-orm';
import type { EngineEvents } from '../events.ts';
import { stackOf, toEnrichResult, toEvalResult } from '../results/run-results.ts';
import { wantedOf } from '../results/wanted.ts';
import type { Pinned } from '../sessions/pinned.ts';
import type { Suite } from '../suite.ts';

const $ = sql.placeholder;

interface Parts {
  readonly db: Db;
  readonly store: ResultStore;
  readonly events: EngineEvents;
  readonly index: SessionIndex;
}

/** A cached result that the `cacheInvalidation` hook wants run again. */
export interface Discarded {
  readonly session: Pinned;
  readonly slot: Slot;
  readonly ranAt: number;
}

/** Asks the evals file's `cacheInvalidation` and `queueCondition`. A throw is a no, and is reported. */
export class Hooks {
  readonly #putAdmission;
  readonly #admission;

  constructor(private readonly parts: Parts) {
    const { db } = parts;
    this.#putAdmission = preparePut(db, admissions);
    const names = ['suiteKey', 'sessionKey', 'revision', 'fingerprint'] as const;
    const isSame = and(...names.map((name) => eq(admissions[name], $(name))));
    this.#admission = prepareRead(
      db,
      db.select({ admitted: admissions.admitted }).from(admissions).where(isSame),
    );
  }

  /** Results that ran at or after `since` are not asked about, so that one request never re-runs its own. */
  async discarded(suite: Suite, sessions: readonly Pinned[], since: number): Promise<Discarded[]> {
    const code = suite.cacheInvalidation;
    if (!code) return [];
    const asked = sessions.flatMap((session) => {
      const stored = this.parts.store.read(session);
      const { projectName, sessionId, contentHash } = session;
      return wantedOf(suite.graded, session).flatMap(({ item, slot }) => {
        const row = stored.get(slot);
        if (!row || row.ranAt > since) return [];
        const isEval = item.kind === 'evals';
        const context = {
          ...{ projectName, sessionId, contentHash, itemName: item.name },
          itemKind: isEval ? ('evals' as const) : ('enrichments' as const),
          cachedAt: new Date(row.ranAt).toISOString(),
          cachedValue: (isEval ? toEvalResult : toEnrichResult)(item.name, row, true),
        };
        const work: Work = { code, task: { type: 'cacheInvalidation', item: item.index, context } };
        return { work, discarded: { session, slot, ranAt: row.ranAt } };
      });
    });
    const answers = await suite.runtime.hooks.runAll(asked.map(({ work }) => work));
    this.#reportThrow('cacheInvalidation', answers, 'so cached results were kept');
    return asked
      .filter((_, position) => answers[position]?.outcome === 'pass')
      .map(({ discarded }) => discarded);
  }

  /** The sessions that the scanner may enqueue. */
  async admitted(suite: Suite, sessions: readonly Pinned[]): Promise<Pinned[]> {
    const code = suite.queueCondition;
    if (!code) return [...sessions];
    const keyOf = ({ key, revision }: Pinned) => ({
      ...{ suiteKey: suite.key, sessionKey: key, revision },
      fingerprint: code.fingerprint,
    });
    const verdicts = new Map(
      sessions.map((session) => [
        session,
        code.cacheable ? this.#admission(keyOf(session))[0]?.admitted : undefined,
      ]),
    );
    const unasked = sessions.filter((session) => verdicts.get(session) === undefined);
    const answers = await suite.runtime.hooks.runAll(
      unasked.map((session) => ({ code, session, task: { type: 'queueCondition' } })),
      ({ session }) => ({ summary: this.parts.index.summaryOf(session), isLast: true }),
    );
    this.#reportThrow('queueCondition', answers, 'so a session was not queued');

    const answered = unasked.flatMap((session, position) => {
      const outcome = answers[position]?.outcome;
      return outcome === 'pass' || outcome === 'fail'
        ? ({ session, admitted: outcome === 'pass' ? 1 : 0 } as const)
        : [];
    });
    for (const { session, admitted } of answered) verdicts.set(session, admitted);
    if (code.cacheable && answered.length > 0) {
      write(this.parts.db, () =>
        answered.map(({ session, admitted }) => this.#putAdmission({ ...keyOf(session), admitted })),
      );
    }
    return sessions.filter((session) => verdicts.get(session) === 1);
  }

  #reportThrow(
    hook: 'cacheInvalidation' | 'queueCondition',
    answers: readonly (TaskResult | undefined)[],
    effect: string,
  ): void {
    const thrown = answers.find((answer) => answer?.outcome === 'error');
    if (thrown?.outcome === 'error')
      this.parts.events.report(hook, `${hook} failed, ${effect}: ${thrown.message}`, stackOf(thrown));
  }
}
