// The names in a project's folder:
//   <sessionId>.jsonl                                         a main transcript
//   agent-<id>.jsonl                                          a flat agent, whose lines name its session
//   <sessionId>/subagents/agent-<id>.jsonl                    an agent
//   <sessionId>/subagents/workflows/<run>/agent-<id>.jsonl    a workflow's agent
// Beside a nested agent there may be agent-<id>.meta.json.

export const SUBAGENTS = 'subagents';
const TRANSCRIPT = '.jsonl';
const META = '.meta.json';

export const isTranscript = (name: string) => name.endsWith(TRANSCRIPT) && name !== TRANSCRIPT;

export const isMeta = (name: string) => name.endsWith(META);

export const isAgentFile = (baseName: string) =>
  baseName.startsWith('agent-') && (isTranscript(baseName) || isMeta(baseName));

export const isWorkflowFile = (name: string) => name.includes(`/${SUBAGENTS}/workflows/`);

/** A transcript's or meta file's name without its ending. */
export const stemOf = (name: string) => name.slice(0, -(isMeta(name) ? META : TRANSCRIPT).length);

export const agentIdOf = (name: string) => stemOf(name).slice(name.lastIndexOf('/') + 1 + 'agent-'.length);
