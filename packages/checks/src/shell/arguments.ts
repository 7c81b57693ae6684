import { parseArgs } from 'node:util';

export interface Arguments {
  /** Whether any of these options is given. Names have no dashes, and `-fd` counts as `f` and `d`. */
  has(...names: string[]): boolean;
  valuesOf(name: string): string[];
  operands: string[];
  /** The arguments from the nth operand on, options included. */
  from(operand: number): string[];
}

/** `valued` names the options that take a value, so that the `-n` of `-m -n` is not read as an option. */
export function readArguments(args: string[], valued = ''): Arguments {
  const options = Object.fromEntries(valued.split(' ').map((name) => [name, { type: 'string' as const }]));
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  const operands = tokens.filter((token) => token.kind === 'positional');
  return {
    has: (...names) => given.some(({ name }) => names.includes(name)),
    valuesOf: (name) => given.flatMap((option) => (option.name === name && option.value) || []),
    operands: operands.map(({ value }) => value),
    from: (operand) => args.slice(operands[operand]?.index ?? args.length),
  };
}
