import type { Output } from '../../api/client.ts';
import { formatNumber, NONE } from '../../lib/format.ts';

export type View = Output<'views.query'>;
export type Value = string | number | boolean | null | undefined;

/** What a filter or a `reduce` returned, as text. */
export function formatValue(value: Value) {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof value === 'number' ? formatNumber(value) : (value ?? NONE);
}
