import type { Cell } from './cells.ts';

const MAX_OPTIONS = 500;

/** What a filter's control is set to. A session must meet every field that is set. */
export interface FilterSetting {
  readonly name: string;
  readonly is?: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly oneOf?: readonly string[];
}

export function testOf({ is, min, max, oneOf }: FilterSetting): (cell: Cell | undefined) => boolean {
  const allowed = oneOf?.length ? new Set(oneOf) : undefined;
  return (cell) => {
    const value = cell?.value;
    if (is !== undefined && value !== is) return false;
    if (min !== undefined && !(typeof value === 'number' && value >= min)) return false;
    if (max !== undefined && !(typeof value === 'number' && value <= max)) return false;
    return !allowed || (value !== undefined && allowed.has(String(value)));
  };
}

/** The control that suits a filter's values. Values of mixed types are offered as text. */
export function controlOf(cells: readonly (Cell | undefined)[]) {
  const counts = new Map<unknown, number>();
  for (const cell of cells) {
    if (cell?.value !== undefined) counts.set(cell.value, (counts.get(cell.value) ?? 0) + 1);
  }
  const values = [...counts.keys()];
  if (values.length === 0) return { type: 'unknown' as const };
  if (values.every((value) => typeof value === 'boolean')) {
    return { type: 'boolean' as const, trueCount: counts.get(true) ?? 0, falseCount: counts.get(false) ?? 0 };
  }
  if (values.every((value) => typeof value === 'number')) {
    return {
      type: 'number' as const,
      min: values.reduce((a, b) => Math.min(a, b)),
      max: values.reduce((a, b) => Math.max(a, b)),
    };
  }
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, MAX_OPTIONS);
  return {
    type: 'string' as const,
    options: commonest.map(([value, count]) => ({ value: String(value), count })),
  };
}
