import { asString, type Fields } from '../json.ts';
import type { Source } from '../types.ts';

/** An agent's source. One id in two files must not make one place of two lines. */
export function newSource(agentId: string, agents: ReadonlyMap<Source, unknown>): Source {
  const source: Source = `agent-${agentId}`;
  return agents.has(source) ? `${source}~${agents.size}` : source;
}

/**
 * Tells which inline agent, if any, wrote each line of a main file, taken in order. Such an agent has no id:
 * it is the chain of parents that leads back to its first line.
 */
export function inlineAgents<Agent>(addAgent: (agentId: string) => Agent) {
  const byUuid = new Map<unknown, Agent>();
  return (fields: Fields, line: number): Agent | undefined => {
    if (fields.isSidechain !== true) return undefined;
    const uuid = asString(fields.uuid);
    const agent = byUuid.get(fields.parentUuid) ?? byUuid.get(uuid) ?? addAgent(uuid ?? `line-${line}`);
    if (uuid) byUuid.set(uuid, agent);
    return agent;
  };
}
