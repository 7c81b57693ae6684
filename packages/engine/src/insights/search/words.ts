// What counts as a word, for the index and for queries alike. FTS5 only splits on the spaces put in here.

/** Scripts that are written without spaces, or that join their particles to the word. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{sc=${script}}`)
  .join('');
const LETTER = `[[\\p{L}\\p{N}\\p{M}]--[${UNSPACED}]]`;

/** A run of letters, or any other visible character by itself: so `C++`, `=>` and `認証` are phrases. */
const WORD = new RegExp(`${LETTER}+|[^\\s\\p{Cc}]`, 'gv');
const ONE_LETTER = new RegExp(`^${LETTER}$`, 'v');
const HUMP = /(?<=\p{Ll})\p{Lu}(?=(\p{L}{1,60}))/gu;

export const isLetter = (character = '') => ONE_LETTER.test(character);

/** Drops case and Latin accents. Every character keeps its offset, so a match marks the original too. */
export const fold = (text: string) =>
  text
    .replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => letter.normalize('NFD').charAt(0))
    .toLowerCase()
    .replaceAll('ς', 'σ');

const wordsOf = (text: string): string[] => fold(text).match(WORD) ?? [];

/** The words of a text, and the tails of its camel-case names, so that `config` finds `readConfigFile`. */
export function indexedWords(text: string): string {
  const tails = Array.from(text.matchAll(HUMP), ([capital, rest]) => capital + rest);
  return wordsOf(`${text} ${tails.join(' ')}`).join(' ');
}

/** Words that must stand together. */
export interface Term {
  readonly words: readonly string[];
  /** Whether the last may be the start of a longer word. */
  readonly isPrefix: boolean;
}

const MAX_TERMS = 32;
/** Shorter starts fit so many words that they are slow to look up and tell nothing. */
const MIN_PREFIX = 3;

/** Spaces separate terms, and double quotes make an exact one of several words. Nothing else is syntax. */
export function parseQuery(query: string): Term[] {
  const terms = Array.from(query.normalize().matchAll(/(?<!\S)"([^"]+)"(?!\S)|\S+/g), ([whole, quoted]) => {
    const words = wordsOf(quoted ?? whole);
    return { words, isPrefix: !quoted && (words.at(-1)?.length ?? 0) >= MIN_PREFIX };
  });
  return terms.filter(({ words }) => words.length > 0).slice(0, MAX_TERMS);
}
