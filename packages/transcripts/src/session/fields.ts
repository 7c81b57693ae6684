import { asFields, asString, type Fields, isFields } from '../json.ts';
import type { Entry } from '../types.ts';

const NO_BLOCKS: readonly Fields[] = [];
const ISO_TIME = /^\d{4}-\d\d-\d\dT/;

export const messageOf = (entry: Entry) => asFields(entry.message);

export function blocksOf(entry: Entry): readonly Fields[] {
  const { content } = messageOf(entry);
  if (!Array.isArray(content)) return NO_BLOCKS;
  return content.every(isFields) ? content : content.filter(isFields);
}

/** The text of a message, a queued prompt or a tool result, each of which is a string or a list of blocks. */
export function textOf(content: unknown): string {
  if (!Array.isArray(content)) return asString(content) ?? '';
  let joined = '';
  for (const block of content) {
    const { type, text } = asFields(block);
    if (type === 'text' && typeof text === 'string') joined = joined ? `${joined}\n${text}` : text;
  }
  return joined;
}

/** An entry's time in epoch milliseconds, if it has a valid one. */
export function timeOf({ timestamp }: Fields): number | undefined {
  const time = typeof timestamp === 'string' && ISO_TIME.test(timestamp) ? Date.parse(timestamp) : Number.NaN;
  return Number.isNaN(time) ? undefined : time;
}

/** Whether a line came from a model, rather than being made up locally to show an error or a cut-off answer. */
export const isResponse = (entry: Entry) =>
  entry.type === 'assistant' && messageOf(entry).model !== '<synthetic>';

/** What the model wrote for the reader on this line, be it only the part before an interrupt. */
export function replyOf(entry: Entry): string {
  if (entry.type !== 'assistant' || entry.isApiErrorMessage === true) return '';
  const text = textOf(messageOf(entry).content).trim();
  return text === '(no content)' || (text === 'No response requested.' && !isResponse(entry)) ? '' : text;
}

/** The text between `<tag>` and `</tag>`. */
export function tagged(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  const end = text.indexOf(`</${tag}>`, start);
  return start === -1 || end === -1 ? undefined : text.slice(start + tag.length + 2, end).trim();
}

/** Leaves out the second copy of history that a branch or a resume can write under the same uuids. */
export function withoutReplays(entries: readonly Entry[]): Entry[] {
  const seen = new Set<string>();
  return entries.filter(({ uuid }) => {
    if (typeof uuid !== 'string' || uuid === '') return true;
    const isNew = !seen.has(uuid);
    seen.add(uuid);
    return isNew;
  });
}
