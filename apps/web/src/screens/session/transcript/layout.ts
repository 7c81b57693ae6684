import { groupBy } from '../../../lib/group-by.ts';
import type { Outline, RowAddress, SessionDetails, Source } from '../types.ts';

export interface Agent {
  readonly source: Source;
  readonly type: string | null;
  readonly description: string | null;
  /** It is the one agent of its call, unlike a workflow's. */
  readonly isNamedByCall: boolean;
  /** The row of the call that started it. Without one it stands at the end of the transcript. */
  readonly parent: RowAddress | undefined;
}

/** One position in the list: a row, or with no `index` the heading of the agent `source`. */
export interface Slot {
  readonly source: Source;
  readonly index: number | undefined;
  readonly depth: number;
}

/** Ties each agent that has rows to the call that started it. */
export function linkAgents({ sources, calls }: Outline, subagents: SessionDetails['subagents']) {
  const described = new Map(subagents.map((subagent) => [subagent.source, subagent]));
  // An agent can replay its parent's lines, so the first call of an id stands.
  const callsById = new Map(calls.toReversed().map(({ id, source, index }) => [id, { source, index }]));
  const agents = new Map<Source, Agent>();
  for (const { source, callId } of sources.filter(({ source }) => source !== 'session')) {
    const { type = null, description = null, toolCallId } = described.get(source) ?? {};
    const call = callsById.get(toolCallId ?? callId ?? '');
    const isCircular = call && lineage(agents, call.source).includes(source);
    const parent = isCircular ? undefined : call;
    agents.set(source, { source, type, description, parent, isNamedByCall: Boolean(parent && toolCallId) });
  }
  return agents;
}

/** A source, then each of those that it is nested in. */
export function lineage(agents: ReadonlyMap<Source, Agent>, source: Source): Source[] {
  const sources: Source[] = [];
  for (let next: Source | undefined = source; next; next = agents.get(next)?.parent?.source)
    sources.push(next);
  return sources;
}

/** The main thread and its open agents as one flat list. Its cost follows the agents, not the rows. */
export function layOut(
  agents: ReadonlyMap<Source, Agent>,
  totalOf: (source: Source) => number,
  isOpen: (source: Source) => boolean,
) {
  const children = groupBy(agents.values(), ({ parent }) => parent?.source ?? 'session');
  /** Stretches of slots, each given by its first. */
  const runs: (Slot & { start: number; length: number })[] = [];
  let count = 0;

  function addRun(first: Slot, length: number) {
    if (length <= 0) return;
    runs.push({ ...first, start: count, length });
    count += length;
  }

  function addSource(source: Source, depth: number) {
    const total = totalOf(source);
    const rowsBefore = ({ parent }: Agent) => Math.min(total, (parent?.index ?? total) + 1);
    let index = 0;
    for (const agent of children.get(source)?.sort((a, b) => rowsBefore(a) - rowsBefore(b)) ?? []) {
      addRun({ source, index, depth }, rowsBefore(agent) - index);
      index = rowsBefore(agent);
      addRun({ source: agent.source, index: undefined, depth }, 1);
      if (isOpen(agent.source)) addSource(agent.source, depth + 1);
    }
    addRun({ source, index, depth }, total - index);
  }
  addSource('session', 0);

  return {
    count,
    slotAt(position: number): Slot {
      let [low, high] = [0, runs.length - 1];
      while (low < high) {
        const middle = (low + high + 1) >>> 1;
        if ((runs[middle]?.start ?? 0) <= position) low = middle;
        else high = middle - 1;
      }
      const { source = 'session', index, depth = 0, start = 0 } = runs[low] ?? {};
      return { source, index: index === undefined ? undefined : index + position - start, depth };
    },
    positionOf({ source, index }: RowAddress): number | undefined {
      const run = runs.findLast(
        (run) => run.source === source && run.index !== undefined && run.index <= index,
      );
      const offset = index - (run?.index ?? 0);
      return run && offset < run.length ? run.start + offset : undefined;
    },
  };
}

/** A source's name ends the key, so no name can pass for another's. */
export const keyOf = ({ source, index }: Omit<Slot, 'depth'>) => `${index ?? 'heading'} ${source}`;
