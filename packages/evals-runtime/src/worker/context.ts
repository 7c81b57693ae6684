import type { SessionLists, Source } from '@claudeye/transcripts';
import type { ActionContext, CollectContext, EvalContext } from '../api.ts';
import type { Inputs } from '../task.ts';
import type { Attempt } from './attempt.ts';
import { lazyFields } from './lazy-fields.ts';
import type { OpenSession } from './transcript-shelf.ts';

interface Call {
  readonly open: OpenSession;
  readonly attempt: Attempt;
}

/** The task has no result if its bytes are gone, even if user code catches the error. */
function read<T>({ attempt }: Call, get: () => T): T {
  try {
    return get();
  } catch (error) {
    attempt.stop('content-changed');
    throw error;
  }
}

const transcriptOf = (call: Call) => read(call, call.open.transcript);
const summaryOf = (call: Call) => read(call, call.open.readSummary);

const withLists = lazyFields<Call, SessionLists>({
  turns: (call) => [...transcriptOf(call).lists().turns],
  toolCalls: (call) => [...transcriptOf(call).lists().toolCalls],
  subagents: (call) => [...transcriptOf(call).lists().subagents],
});

const withTranscript = lazyFields<Call, Pick<EvalContext, 'entries' | 'session' | 'signal'>>({
  entries: (call) => [...transcriptOf(call).entries],
  session(call) {
    const { facts } = summaryOf(call);
    return withLists({ ...facts, usage: { ...facts.usage } }, call);
  },
  signal: ({ attempt }) => attempt.signal,
});

/** A context of its own for one call. Whatever needs the transcript loads on first touch. */
export function createContext(open: OpenSession, source: Source, attempt: Attempt): EvalContext {
  const call = { open, attempt };
  const { projectName, sessionId } = open;
  const { stats, subagents } = summaryOf(call);
  const context: EvalContext = withTranscript(
    { projectName, sessionId, source, stats: { ...stats, models: [...stats.models] } },
    call,
  );
  if (source !== 'session') {
    const agent = subagents.find((agent) => agent.source === source);
    context.subagentType = agent?.type ?? undefined;
    context.subagentDescription = agent?.description ?? undefined;
    context.parentSessionId = sessionId;
  }
  return context;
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
