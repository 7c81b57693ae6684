import { ANY_KEY, kindOf } from './formats.ts';

export interface FoundKey {
  kind: string;
  key: string;
  /** What it is assigned to, such as `GITHUB_TOKEN=`, or nothing. */
  label: string;
}

const PLACEHOLDER = /example|sample|placeholder|redacted|dummy|fake|your|test|xxxx|123456|abcdef/i;
/** A letter or digit, unless it ends an escape such as `\n` or a colour code. */
const INSIDE_WORD = /(?<!\\|\[[\d;]{0,8})[A-Za-z\d]$/;
const LABEL = /[A-Za-z_]{1,40}["']? ?[=:] ?["']?$/;

function isPlaceholder(key: string): boolean {
  // Only the start is read: among the thousands of characters of a private key, short words occur by chance.
  const start = key.slice(0, 160);
  return PLACEHOLDER.test(start) || (start === key && new Set(key.slice(-16)).size < 6);
}

export function* findKeys(text: string): Generator<FoundKey> {
  // Nearly every text has none, and `matchAll` would first copy the pattern.
  if (text.search(ANY_KEY) < 0) return;
  for (const { 0: key, index } of text.matchAll(ANY_KEY)) {
    const before = text.slice(Math.max(0, index - 48), index);
    if (INSIDE_WORD.test(before) || isPlaceholder(key)) continue;
    yield { kind: kindOf(key), key, label: LABEL.exec(before)?.[0] ?? '' };
  }
}
