import { ANY_KEY } from './formats.ts';

const MASK = '••••••••';

/** Credentials with no vendor's format, known by what comes before them. Too vague to report, but not to hide. */
const CREDENTIALS = [
  /((?:password|passwd|pwd|secret|token|key)(?:_\w{1,20})?["']? ?[=:] ?)(?:"[^"\n]+"|'[^'\n]+'|\S+)/gi,
  /(--(?:password|token|api-key) |\b(?:Bearer|Basic) |\b(?:mysql|mariadb) [^\n]{0,200}? -p)\S+/g,
  /(:\/\/[^\s:/@]{0,100}:)[^\s@]{1,200}(?=@)/g,
];

/** Leaves just enough to tell what kind of key it was. */
export const maskKey = (key: string): string =>
  `${key.startsWith('-') ? 'PRIVATE KEY ' : key.slice(0, 4)}${MASK}`;

export const maskSecrets = (text: string): string =>
  CREDENTIALS.reduce(
    (masked, pattern) => masked.replace(pattern, `$1${MASK}`),
    text.replace(ANY_KEY, maskKey),
  );
