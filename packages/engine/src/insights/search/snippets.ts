import type { Place } from '@claudeye/transcripts';
import type { Passage } from '../digest/prepare.ts';
import { fold, isLetter, type Term } from './words.ts';

export interface Snippet extends Place {
  readonly role: Passage['role'];
  /** Plain text, to be shown end to end. */
  readonly segments: { text: string; isMatch: boolean }[];
}

const SNIPPETS = 2;
const LEAD_IN = 40;
const LENGTH = 180;

const literal = (word: string) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Returns a function that quotes the passages in which the most terms stand. */
export function createQuoter(terms: readonly Term[]): (passages: readonly Passage[]) => Snippet[] {
  const finders = terms.map(createFinder);
  return (passages) =>
    passages
      .map((passage) => {
        const folded = fold(passage.text);
        const firsts = finders.flatMap((find) => find(passage.text, folded, 0) ?? []);
        return { passage, folded, firsts };
      })
      .filter(({ firsts }) => firsts.length > 0)
      .sort((a, b) => b.firsts.length - a.firsts.length)
      .slice(0, SNIPPETS)
      .map(({ passage: { text, ...place }, folded, firsts }) => {
        const first = firsts.reduce((a, b) => (b.start < a.start ? b : a));
        const from = leadIn(text, first.start);
        const to = Math.min(text.length, Math.max(from + LENGTH, first.end));
        const matches: Span[] = [];
        for (const find of finders) {
          for (let at = find(text, folded, from); at && at.end <= to; at = find(text, folded, at.end)) {
            matches.push(at);
          }
        }
        return { ...place, segments: segment(text, { start: from, end: to }, matches) };
      });
}

/** Where a quotation starts: a little before the match, and at a word if there is one. */
function leadIn(text: string, match: number): number {
  const earliest = match - LEAD_IN;
  return earliest <= 0 ? 0 : earliest + 1 + text.slice(earliest, match).search(/\s/);
}

interface Span {
  start: number;
  end: number;
}

/** Finds a term where the index would: at the start of a word, or of a hump within one. */
function createFinder({ words, isPrefix }: Term) {
  const pattern = new RegExp(words.map(literal).join('[\\s\\p{Cc}]*'), 'gu');
  return (text: string, folded: string, from: number): Span | undefined => {
    const splitsWord = (at: number) => isLetter(text[at - 1]) && isLetter(text[at]);
    pattern.lastIndex = from;
    for (let match = pattern.exec(folded); match; match = pattern.exec(folded)) {
      const [start, end] = [match.index, pattern.lastIndex];
      const startsWell = !splitsWord(start) || /^\p{Ll}\p{Lu}/u.test(text.slice(start - 1, start + 1));
      if (startsWell && (isPrefix || !splitsWord(end))) return { start, end };
    }
    return undefined;
  };
}

function segment(text: string, window: Span, matches: Span[]): Snippet['segments'] {
  const segments: Snippet['segments'] = [];
  const add = (part: string, isMatch: boolean) => {
    // The window's edges may have cut a surrogate pair.
    if (part) segments.push({ text: part.replace(/\s+/g, ' ').replace(/\p{Cs}/gu, ''), isMatch });
  };
  let at = window.start;
  let lead = at > 0 ? '…' : '';
  for (const { start, end } of matches.sort((a, b) => a.start - b.start)) {
    add(lead + text.slice(at, start), false);
    add(text.slice(Math.max(at, start), end), true);
    at = Math.max(at, end);
    lead = '';
  }
  add(text.slice(at, window.end) + (window.end < text.length ? '…' : ''), false);
  return segments;
}
