import { InvalidArgumentError } from '@commander-js/extra-typings';

// Parsers of flag values.

/** About 24 days, the longest that a timer can wait. */
const MAX_SECONDS = 2_000_000;
const UNIT_MS = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

const numberWhere = (expected: string, isValid: (value: number) => boolean) => (text: string) => {
  const value = /^\d+(\.\d+)?$|^\.\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (Number.isNaN(value) || !isValid(value)) throw new InvalidArgumentError(`Expected ${expected}.`);
  return value;
};

export const port = numberWhere(
  'a port from 0 to 65535',
  (value) => Number.isInteger(value) && value <= 65_535,
);
export const wholeNumber = numberWhere('a whole number', Number.isSafeInteger);
export const positiveWholeNumber = numberWhere(
  'a whole number above 0',
  (value) => Number.isSafeInteger(value) && value > 0,
);
export const positiveNumber = numberWhere('a number above 0', (value) => value > 0);
export const seconds = numberWhere('a number of seconds', Number.isFinite);
export const interval = numberWhere(
  `a number of seconds up to ${MAX_SECONDS}`,
  (value) => value <= MAX_SECONDS,
);

const fraction = numberWhere(
  'a rate from 0 to 1, such as 0.9, or a percentage such as 90%',
  (value) => value <= 1,
);
export const rate = (text: string) =>
  fraction(text.endsWith('%') ? String(Number.parseFloat(text) / 100) : text);

export function filled(text: string): string {
  if (text === '') throw new InvalidArgumentError('Expected a value.');
  return text;
}

/** Epoch milliseconds. A date with no time starts at local midnight. */
export function moment(text: string): number {
  const [, amount, unit] = /^(\d+)([mhdw])$/.exec(text) ?? [];
  if (unit) return Date.now() - Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS];
  const [, day = '', time = 'T00:00'] = /^(\d{4}-\d\d-\d\d)(T.+)?$/.exec(text) ?? [];
  const parsed = Date.parse(day + time);
  // `Date` would take the 31st of February for a day in March.
  if (!day || Number.isNaN(parsed) || !new Date(day).toISOString().startsWith(day)) {
    throw new InvalidArgumentError(
      'Expected a date such as 2026-12-31, an ISO time, or an age such as 7d or 12h.',
    );
  }
  return parsed;
}
