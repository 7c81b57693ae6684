import { styleText } from 'node:util';

/** What the user asked for cannot be done. The message says why, in one line. */
export class UsageError extends Error {
  override name = 'UsageError';
}

/** Text from a transcript or an eval, on one line and with nothing in it that a terminal would obey. */
export const plain = (text: string) =>
  text.replace(/\s*[\r\n\t]\s*/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

/** Leaves the text as it is unless the stream is a terminal that wants colour. */
export const paint = (style: Style, text: string, stream: NodeJS.WriteStream = process.stdout) =>
  stream.isTTY && stream.hasColors() ? styleText(style, text, { validateStream: false }) : text;

export function printError(message: string): void {
  console.error(`${paint('red', 'error:', process.stderr)} ${plain(message)}`);
}

export function printWarning(message: string): void {
  console.error(`${paint('yellow', 'warning:', process.stderr)} ${plain(message)}`);
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

/** Rounded down, so that 100% means all. */
export const percent = (rate: number | null) =>
  rate === null ? '–' : `${(Math.floor(rate * 1000 + 1e-9) / 10).toFixed(1)}%`;
