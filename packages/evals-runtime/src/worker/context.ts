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

interface Handed {
  readonly inputs: Inputs;
  readonly source: Source;
  readonly attempt: Attempt;
}

/** Within a source, its own results win. */
function byName<Result extends { name: string; source: Source }, Value>(
  { inputs, source, attempt }: Handed,
  results: readonly Result[],
  pick: (result: Result) => Value,
) {
  if (!inputs.isGraded) attempt.stop('needs-results');
  const seen = ['session', source].flatMap((one) => results.filter((result) => result.source === one));
  return Object.fromEntries(seen.map((result) => [result.name, pick(result)]));
}

const withResults = lazyFields<Handed, Omit<ActionContext & CollectContext, keyof EvalContext>>({
  evalResults: (handed) => byName(handed, handed.inputs.evals, (result) => result),
  enrichmentResults: (handed) => byName(handed, handed.inputs.enrichments, (result) => result),
  enrichResults: (handed) => byName(handed, handed.inputs.enrichments, (result) => result.data),
  filterValues: ({ inputs }) => Object.fromEntries(inputs.filters),
});

/** Adds the results that actions and aggregates are handed. */
export const addInputs = (
  context: EvalContext,
  inputs: Inputs,
  attempt: Attempt,
): ActionContext & CollectContext => withResults(context, { inputs, source: context.source, attempt });
