import type { Contents } from '../files/contents.ts';
import { withoutReplays } from './fields.ts';
import { listResponses } from './responses.ts';
import { findSpawns } from './subagents.ts';
import { pairCalls } from './tool-calls.ts';
import { splitConversation } from './turns.ts';

export type Outline = ReturnType<typeof outlineOf>;

/** Which lines belong together. The summary, the lists and the digest all read this, so they cannot disagree. */
export function outlineOf(contents: Contents) {
  const { entries, agents, skippedLines } = contents;
  const main = withoutReplays(contents.main);
  const calls = pairCalls([contents.main, ...agents.map((thread) => thread.entries)]);
  return {
    entries,
    main,
    skippedLines,
    calls,
    conversation: splitConversation(main),
    responses: listResponses(entries),
    spawns: findSpawns(contents, calls),
  };
}
