import { readContents } from './files/contents.ts';
import { asString } from './json.ts';
import { replyOf, withoutReplays } from './session/fields.ts';
import { outlineOf } from './session/outline.ts';
import type { Response } from './session/responses.ts';
import { wellFormed } from './text.ts';
import type { Place, SessionFiles } from './types.ts';

interface Passage extends Place {
  readonly role: 'prompt' | 'reply';
  readonly text: string;
}

/** What is needed of a session to search it, and to add up costs across sessions. */
export interface Digest {
  /** What the person typed, and what the model wrote on the main thread and as a subagent. */
  readonly passages: Passage[];
  /** A response has the same key in every fork of its session. */
  readonly responses: { readonly key: string; readonly costUsd: number | null }[];
}

/** @throws ContentChangedError if a file is gone or shorter than pinned. */
export function readDigest(files: SessionFiles): Digest {
  const { main, conversation, spawns, responses } = outlineOf(readContents(files));
  const prompts = new Map(conversation.exchanges.map(({ line, input }) => [line, input.text]));
  const passages: Passage[] = [];
  for (const entry of withoutReplays(main.concat(spawns.flatMap(({ thread }) => thread.entries)))) {
    const { _source: source, _line: line } = entry;
    const prompt = source === 'session' ? prompts.get(line) : undefined;
    const text = prompt ?? replyOf(entry);
    if (text) passages.push({ source, line, role: prompt ? 'prompt' : 'reply', text: wellFormed(text) });
  }
  return { passages, responses: responses.map((one) => ({ key: keyOf(one), costUsd: one.costUsd })) };
}

/** What the API gives a request. A mock's ids are short, absent or the same every time. */
const REAL_REQUEST_ID = /^req_\w{20,}$/;

/** The message id alone will not do, as a mock API repeats it. A fork copies request id and time along with it. */
function keyOf({ id, first }: Response): string {
  const requestId = asString(first.requestId) ?? '';
  return wellFormed(
    `${id} ${REAL_REQUEST_ID.test(requestId) ? requestId : (asString(first.timestamp) ?? '')}`,
  );
}
