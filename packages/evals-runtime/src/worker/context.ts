import type { Session, SessionLists, Source } from '@claudeye/transcripts';
import type { ActionContext, CollectContext, EvalContext } from '../api.ts';
import type { Inputs } from '../task.ts';
import type { Attempt } from './attempt.ts';
import type { OpenSession } from './transcript-shelf.ts';

/**
 * A context of its own for one call. Whatever needs the transcript loads on first touch. The getters are
 * own properties, so that `{ ...context }` works.
 */
export function createContext(open: OpenSession, source: Source, attempt: Attempt): EvalContext {
  const read = <T>(get: () => T): T => {
    try {
      return get();
    } catch (error) {
      attempt.stop('content-changed');
      throw error;
    }
  };
  const { stats, facts, subagents } = read(open.readSummary);
  let entries: EvalContext['entries'] | undefined;
  let session: Session | undefined;
  const context: EvalContext = {
    projectName: open.projectName,
    sessionId: open.sessionId,
    source,
    stats: { ...stats, models: [...stats.models] },
    get entries() {
      entries ??= [...read(open.transcript).entries];
      return entries;
    },
    set entries(replacement) {
      entries = replacement;
    },
    get session() {
      session ??= withLists({ ...facts, usage: { ...facts.usage } }, () => read(open.transcript).lists());
      return session;
    },
    get signal() {
      return attempt.signal;
    },
  };
  if (source !== 'session') {
    const agent = subagents.find((agent) => agent.source === source);
    context.subagentType = agent?.type ?? undefined;
    context.subagentDescription = agent?.description ?? undefined;
    context.parentSessionId = open.sessionId;
  }
  return context;
}

function withLists(facts: Omit<Session, keyof SessionLists>, lists: () => SessionLists): Session {
  const own: { -readonly [List in keyof SessionLists]?: SessionLists[List] } = {};
  return {
    ...facts,
    get turns() {
      own.turns ??= [...lists().turns];
      return own.turns;
    },
    get toolCalls() {
      own.toolCalls ??= [...lists().toolCalls];
      return own.toolCalls;
    },
    get subagents() {
      own.subagents ??= [...lists().subagents];
      return own.subagents;
    },
  };
}

/** Adds the results that actions and aggregates are handed. Within a source, its own results win. */
export function addInputs(
  context: EvalContext,
  inputs: Inputs,
  attempt: Attempt,
): ActionContext & CollectContext {
  const byName = <Result extends { name: string; source: Source }, Value>(
    results: readonly Result[],
    pick: (result: Result) => Value,
  ) => ({
    enumerable: true,
    get() {
      if (!inputs.isGraded) attempt.stop('needs-results');
      const seen = ['session', context.source].flatMap((source) =>
        results.filter((r) => r.source === source),
      );
      return Object.fromEntries(seen.map((result) => [result.name, pick(result)]));
    },
  });
  return Object.defineProperties(context, {
    evalResults: byName(inputs.evals, (result) => result),
    enrichmentResults: byName(inputs.enrichments, (result) => result),
    enrichResults: byName(inputs.enrichments, (result) => result.data),
    filterValues: { enumerable: true, value: Object.fromEntries(inputs.filters) },
  }) as ActionContext & CollectContext;
}
