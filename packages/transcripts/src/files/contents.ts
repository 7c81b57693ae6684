import type { Hash } from 'node:crypto';
import { join } from 'node:path';
import { deepFreeze, type Fields, parseFields } from '../json.ts';
import type { Entry, SessionFiles, Source } from '../types.ts';
import { agentIdOf, isMeta, isWorkflowFile, stemOf } from './layout.ts';
import { eachLine, isBlank } from './lines.ts';
import { inlineAgents, newSource } from './sources.ts';

/** An agent's lines, with what its files say about it. */
export interface Thread {
  readonly source: Source;
  readonly agentId: string;
  readonly entries: Entry[];
  readonly meta: Fields;
  readonly isInWorkflow: boolean;
}

export interface Contents {
  readonly entries: Entry[];
  /** The main file's lines, but for those of inline agents. */
  readonly main: Entry[];
  readonly agents: Thread[];
  /** How many of `entries` are the main file's. */
  readonly mainFileLength: number;
  readonly skippedLines: number;
}

/** Parses the pinned bytes of a session's files into tagged, frozen entries. */
export function readContents({ dir, files: [mainFile, ...agentFiles] }: SessionFiles, hash?: Hash): Contents {
  const entries: Entry[] = [];
  const main: Entry[] = [];
  const agents = new Map<Source, Thread>();
  let skippedLines = 0;

  function addAgent(agentId: string, meta: Fields = {}, isInWorkflow = false): Thread {
    const source = newSource(agentId, agents);
    const thread = { source, agentId, entries: [], meta, isInWorkflow };
    agents.set(source, thread);
    return thread;
  }

  function read(
    file: PinnedFile,
    threadOf: (fields: Fields, line: number) => Pick<Thread, 'source' | 'entries'>,
  ) {
    let line = 0;
    eachLine(join(dir, file.name), { end: file.size, hash }, (bytes, isFinished) => {
      line++;
      if (isBlank(bytes)) return;
      const fields = parseFields(bytes);
      if (!fields) {
        if (isFinished) skippedLines++;
        return;
      }
      const thread = threadOf(fields, line);
      fields._source = thread.source;
      fields._line = line;
      const entry = deepFreeze(fields) as Entry;
      entries.push(entry);
      thread.entries.push(entry);
    });
  }

  const mainThread = { source: 'session' as const, entries: main };
  const inlineAgentOf = inlineAgents(addAgent);
  if (mainFile) read(mainFile, (fields, line) => inlineAgentOf(fields, line) ?? mainThread);
  const mainFileLength = entries.length;

  // An agent's name is its source, so a rename is a change of content.
  for (const { name, size } of agentFiles) hash?.update(`\0${name}\0${size}`);
  const metaFiles = agentFiles.filter(({ name }) => isMeta(name));
  const metas = new Map(metaFiles.map((file) => [stemOf(file.name), readMeta(dir, file, hash)]));
  for (const file of agentFiles.filter(({ name }) => !isMeta(name))) {
    const thread = addAgent(agentIdOf(file.name), metas.get(stemOf(file.name)), isWorkflowFile(file.name));
    read(file, () => thread);
  }
  return { entries, main, agents: [...agents.values()], mainFileLength, skippedLines };
}

type PinnedFile = SessionFiles['files'][number];

function readMeta(dir: string, file: PinnedFile, hash: Hash | undefined): Fields {
  const lines: Buffer[] = [];
  eachLine(join(dir, file.name), { end: file.size, hash }, (bytes) => void lines.push(Buffer.from(bytes)));
  return parseFields(Buffer.concat(lines)) ?? {};
}
