import type { Report, Workspace } from '@claudeye/bench/harness/workspace';

/** A line that `chaos-evals.mjs` writes. */
export type Event = { sessionId: string } & (
  | { type: 'job' | 'job ended' | 'alert ended' }
  | { type: 'alert'; deliveryId: string; report: Report }
);

/** Gives the next command a journal of its own, and returns the means to read it. */
export function openJournal(workspace: Workspace, name: string, ration = Infinity): () => Event[] {
  const file = `${name}.journal`;
  Object.assign(workspace.env, { JOURNAL: file, RATION: String(ration) });
  return () => workspace.lines(file).map((line) => JSON.parse(line));
}

export const countOf = (events: readonly Event[], type: Event['type']) =>
  events.filter((event) => event.type === type).length;
