import { asString, type Fields } from '../json.ts';
import { blocksOf, messageOf, replyOf, textOf } from '../session/fields.ts';
import { inputOf } from '../session/prompts.ts';
import type { Entry } from '../types.ts';
import { type EventPart, eventOf } from './events.ts';
import { isBookkeeping } from './folded.ts';

/** Something on a line that is worth showing. */
export type Part =
  | { readonly kind: 'prompt' | 'command' | 'reply' | 'thinking'; readonly text: string }
  | { readonly kind: 'call' | 'result'; readonly block: Fields }
  | { readonly kind: 'unknown'; readonly title: string; readonly value: unknown }
  | EventPart;

/** The index, the rows and the search all read a line through this. A line with no parts is folded. */
export function partsOf(entry: Entry): Part[] {
  const input = inputOf(entry);
  if (input?.kind === 'interrupt') return [{ kind: 'event', event: 'interrupt', title: 'Interrupted' }];
  if (input) return [{ kind: input.kind, text: input.text }];
  const event = eventOf(entry);
  if (event) return [event];
  if (entry.type === 'assistant') return responseParts(entry);
  if (entry.type === 'user') return resultParts(entry);
  return isBookkeeping(entry) ? [] : [unknown(entry, 'entry')];
}

function responseParts(entry: Entry): Part[] {
  const { content } = messageOf(entry);
  const reply = replyOf(entry);
  if (typeof content === 'string') return reply ? [{ kind: 'reply', text: reply }] : [];
  if (!Array.isArray(content)) return [unknown(entry, 'entry')];
  return blocksOf(entry).flatMap((block): Part[] => {
    if (block.type === 'tool_use') return [{ kind: 'call', block }];
    if (block.type === 'text') return reply ? spoken('reply', block.text) : [];
    if (block.type === 'thinking') return spoken('thinking', block.thinking);
    return block.type === 'redacted_thinking' ? [] : [unknown(block, 'block')];
  });
}

function resultParts(entry: Entry): Part[] {
  const blocks = blocksOf(entry);
  const parts: Part[] = blocks
    .filter(({ type }) => type === 'tool_result')
    .map((block) => ({ kind: 'result', block }));
  const text = parts.length > 0 && textOf(blocks).trim();
  if (text) parts.push({ kind: 'event', event: 'notice', title: 'Sent with the result', text });
  return parts;
}

function spoken(kind: 'reply' | 'thinking', value: unknown): Part[] {
  const text = asString(value)?.trim();
  return text ? [{ kind, text }] : [];
}

const unknown = (value: Fields, noun: string): Part => ({
  kind: 'unknown',
  title: `Unknown ${noun}${asString(value.type) ? `: ${value.type}` : ''}`,
  value,
});
