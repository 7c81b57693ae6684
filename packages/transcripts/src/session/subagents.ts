import { addTo } from '../add-to.ts';
import type { Contents, Thread } from '../files/contents.ts';
import { asFields, asString } from '../json.ts';
import { oneLine } from '../text.ts';
import type { Entry, Subagent } from '../types.ts';
import { blocksOf, messageOf, replyOf, tagged, textOf, timeOf } from './fields.ts';
import { incomingText } from './prompts.ts';
import { type Call, isSpawn, outputOf } from './tool-calls.ts';

/** An agent that was asked for, and the call that asked if that is known. */
export interface Spawn {
  readonly thread: Thread;
  readonly call: Call | undefined;
}

/** Claude Code's own helpers replay the parent's lines, so they could pass for the agent that a call started. */
const INTERNAL_AGENT = /^a(compact|side_question|prompt_suggestion)-/;

/** The agents that a call or a workflow started. A warm-up agent has neither. */
export function findSpawns({ entries, agents }: Contents, calls: ReadonlyMap<string, Call>): Spawn[] {
  const threads = agents.filter(
    (thread) => thread.entries.length > 0 && !INTERNAL_AGENT.test(thread.agentId),
  );
  if (threads.length === 0) return [];

  const callByAgentId = callsByAgentId(entries, calls);
  const links = new Map<Thread, Call>();
  for (const thread of threads) {
    const call = calls.get(asString(thread.meta.toolUseId) ?? '') ?? callByAgentId.get(thread.agentId);
    if (call) links.set(thread, call);
  }
  const unplanned = threads.filter(({ isInWorkflow }) => !isInWorkflow);
  const spawnCalls = [...calls.values()].filter(isSpawn);
  linkByInput(links, unplanned, spawnCalls, 'prompt', firstMessageOf);
  linkByInput(links, unplanned, spawnCalls, 'description', ({ meta }) => asString(meta.description));

  return threads
    .filter((thread) => links.has(thread) || thread.isInWorkflow || asString(thread.meta.toolUseId))
    .map((thread) => ({ thread, call: links.get(thread) }));
}

/** Results and progress lines name the agent that a call started. */
function callsByAgentId(entries: readonly Entry[], calls: ReadonlyMap<string, Call>): Map<unknown, Call> {
  const byAgentId = new Map<unknown, Call>();
  const claim = (agentId: unknown, call: Call | undefined) => {
    if (call && !byAgentId.has(agentId)) byAgentId.set(agentId, call);
  };
  for (const call of calls.values()) {
    // A skill can run in an agent of its own. Other tools that name an agent only talk to it.
    if (isSpawn(call) || call.block.name === 'Skill')
      claim(asFields(call.result?.entry.toolUseResult).agentId, call);
  }
  for (const entry of entries) {
    if (entry.type !== 'progress') continue;
    claim(asFields(entry.data).agentId, calls.get(asString(entry.parentToolUseID) ?? ''));
  }
  for (const call of calls.values()) {
    if (isSpawn(call)) claim([...outputOf(call).matchAll(/^agentId: ([\w-]+)/gm)].at(-1)?.[1], call);
  }
  return byAgentId;
}

/** Pairs the agents and calls that are left, in order of time, where an input of the call is known to the agent. */
function linkByInput(
  links: Map<Thread, Call>,
  threads: readonly Thread[],
  calls: readonly Call[],
  field: 'prompt' | 'description',
  inputKnownTo: (thread: Thread) => string | undefined,
): void {
  const taken = new Set(links.values());
  const waiting = new Map<string | undefined, Call[]>();
  for (const call of calls.toReversed()) {
    const value = asString(asFields(call.block.input)[field]);
    if (value && !taken.has(call)) addTo(waiting, value.trim(), call);
  }
  for (const thread of threads.filter((one) => !links.has(one)).sort((a, b) => startOf(a) - startOf(b))) {
    const candidates = waiting.get(inputKnownTo(thread)) ?? [];
    let call = candidates.pop();
    while (call && candidates.length > 0 && failedBefore(call, startOf(thread))) call = candidates.pop();
    if (call) links.set(thread, call);
  }
}

const startOf = ({ entries }: Thread) => timeOf(entries[0] ?? {}) ?? 0;

const failedBefore = ({ result }: Call, time: number) =>
  result?.block.is_error === true && (timeOf(result.entry) ?? 0) <= time;

function firstMessageOf({ entries }: Thread): string | undefined {
  const first = entries.find(({ type }) => type === 'user');
  return first && incomingText(first);
}

export function describeSpawn({ thread, call }: Spawn): Omit<Subagent, 'result'> {
  const input = asFields(call?.block.input);
  const type =
    asString(input.subagent_type) ??
    asString(thread.meta.agentType) ??
    asString(asFields(call?.result?.entry.toolUseResult).agentType);
  const description = asString(input.description) ?? asString(thread.meta.description);
  return {
    source: thread.source,
    line: thread.entries[0]?._line ?? 1,
    type: type ? oneLine(type) : call && isSpawn(call) ? 'general-purpose' : null,
    description: description ? oneLine(description) : null,
    toolCallId: call?.id ?? asString(thread.meta.toolUseId) ?? null,
  };
}

export function listSubagents(spawns: readonly Spawn[], entries: readonly Entry[]): Subagent[] {
  const notified = spawns.length > 0 ? notifiedResults(entries) : undefined;
  return spawns.map((spawn) => ({
    ...describeSpawn(spawn),
    // An agent's file can stop short of its answer, which its parent still received.
    result:
      closingReply(spawn.thread) ||
      notified?.get(spawn.thread.agentId) ||
      textOf(asFields(spawn.call?.result?.entry.toolUseResult).content) ||
      null,
  }));
}

/** The text that an agent ended on, as opposed to a remark on the way to its next call. */
function closingReply({ entries }: Thread): string {
  const last = entries.findLast(({ type }) => type === 'assistant' || type === 'user');
  if (!last || messageOf(last).stop_reason === 'tool_use') return '';
  return blocksOf(last).some(({ type }) => type === 'tool_use') ? '' : replyOf(last);
}

/** The answers of background agents, by agent id. */
function notifiedResults(entries: readonly Entry[]): Map<string | undefined, string> {
  const results = new Map<string | undefined, string>();
  for (const entry of entries) {
    const text = incomingText(entry);
    const result = text?.startsWith('<task-notification>') && tagged(text, 'result');
    if (text && result) results.set(tagged(text, 'task-id'), result);
  }
  return results;
}
