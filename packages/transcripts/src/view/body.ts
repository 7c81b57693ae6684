import { stripVTControlCharacters } from 'node:util';
import { wellFormed } from '../text.ts';
import type { Body } from './types.ts';

/** How much of a text to send. */
export interface Budget {
  readonly characters: number;
  readonly lines: number;
}

export const WHOLE: Budget = { characters: Number.POSITIVE_INFINITY, lines: Number.POSITIVE_INFINITY };
export const MESSAGE: Budget = { characters: 12_000, lines: 200 };
export const DETAIL: Budget = { characters: 3000, lines: 24 };

/** A text before it is cut to size. */
export type Draft = Omit<Body, 'omitted'>;

export function cut({ text, ...style }: Draft, budget: Budget): Body {
  const start = text.slice(0, budget.characters);
  const lines = budget === WHOLE ? [start] : start.split('\n');
  // To hide only a few lines behind a button would save nothing.
  const kept = lines.length > budget.lines * 1.25 ? lines.slice(0, budget.lines).join('\n') : start;
  return { ...style, text: wellFormed(stripVTControlCharacters(kept)), omitted: text.length - kept.length };
}

export function asJson(value: unknown): Draft {
  try {
    return { format: 'code', language: 'json', text: JSON.stringify(value, null, 2) ?? '' };
  } catch {
    // JSON parses to any depth, but prints only as deep as the stack.
    return { format: 'text', text: 'Nested too deeply to show. The download has it as written.' };
  }
}
