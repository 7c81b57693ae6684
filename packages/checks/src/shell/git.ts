import { type Arguments, readArguments } from './arguments.ts';
import type { Command } from './commands.ts';

export interface GitCommand extends Arguments {
  subcommand: string;
  /** The settings given with `git -c`, as `name=value`. */
  config: string[];
}

const GLOBAL_VALUED = 'C c git-dir work-tree namespace';
const VALUED = 'm message F file C c t author date o push-option e exclude';

/** Looks past git's own options, such as `-C dir`, to its subcommand. */
export function asGit({ program, args }: Command): GitCommand | undefined {
  if (program !== 'git') return undefined;
  const global = readArguments(args, GLOBAL_VALUED);
  const [subcommand = '', ...rest] = global.from(0);
  // A commit's `-uno` is one option with its value, and holds no `-n`.
  const own = subcommand === 'commit' ? rest.filter((arg) => !/^-[uS]/.test(arg)) : rest;
  return { ...readArguments(own, VALUED), subcommand, config: global.valuesOf('c') };
}
