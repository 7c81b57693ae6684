export interface Options {
  /** The share of each corpus to use. Targets are meant for 1. */
  readonly scale: number;
  readonly rounds: number;
  readonly soakMinutes: number;
}

export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** With neither bound it is there for reference. */
  readonly atMost?: number;
  readonly atLeast?: number;
}

export type Group = (options: Options) => Promise<Figure[]>;

export const isMet = ({ value, atMost = Infinity, atLeast = -Infinity }: Figure) =>
  value <= atMost && value >= atLeast;

export const TABLE_HEAD = '| Figure | Measured | Target | |\n|---|--:|--:|---|';

export function rowOf(figure: Figure): string {
  const { name, value, unit, atMost, atLeast } = figure;
  const show = (amount: number) =>
    `${amount.toLocaleString('en', { maximumFractionDigits: Math.abs(amount) < 10 ? 2 : 0 })} ${unit}`.trim();
  const target =
    atMost !== undefined ? `≤ ${show(atMost)}` : atLeast !== undefined ? `≥ ${show(atLeast)}` : '';
  return `| ${name} | ${show(value)} | ${target} | ${target && (isMet(figure) ? 'met' : '**missed**')} |`;
}
