import { createHash } from 'node:crypto';
import { type Contents, readContents } from './files/contents.ts';
import { ContentChangedError } from './files/lines.ts';
import { deepFreeze } from './json.ts';
import { type Outline, outlineOf } from './session/outline.ts';
import { listSubagents } from './session/subagents.ts';
import { summarize } from './session/summary.ts';
import { toToolCall } from './session/tool-calls.ts';
import { listTurns } from './session/turns.ts';
import type { SessionFiles, SessionLists, Transcript } from './types.ts';

/**
 * Reads exactly the pinned bytes of a session.
 * @throws ContentChangedError if a file is gone or shorter, or the bytes do not hash to `expectedHash`.
 */
export function readTranscript(files: SessionFiles, expectedHash?: string): Transcript {
  const hash = createHash('sha256');
  const contents = readContents(files, hash);
  const contentHash = hash.digest('hex');
  if (expectedHash !== undefined && contentHash !== expectedHash) {
    throw new ContentChangedError(`Session ${files.projectName}/${files.sessionId} has been rewritten`);
  }
  const outline = outlineOf(contents);
  let lists: SessionLists | undefined;
  return Object.freeze({
    contentHash,
    ignoredReason: whyIgnored(contents),
    entries: Object.freeze(contents.entries),
    summary: deepFreeze(summarize(outline)),
    lists: () => (lists ??= deepFreeze(buildLists(outline))),
  });
}

function buildLists({ entries, calls, conversation, spawns }: Outline): SessionLists {
  const toolCalls = Array.from(calls.values(), toToolCall);
  return { turns: listTurns(conversation, toolCalls), toolCalls, subagents: listSubagents(spawns, entries) };
}

function whyIgnored({ entries, mainFileLength }: Contents): string | null {
  const lines = entries.slice(0, mainFileLength);
  if (!lines.some((line) => 'sessionId' in line) && lines.some((line) => 'session_id' in line)) {
    return 'a stream-json capture, not a transcript';
  }
  return lines.some(({ type }) => type === 'user' || type === 'assistant')
    ? null
    : 'no user or assistant message';
}
