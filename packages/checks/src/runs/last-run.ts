import { stripVTControlCharacters } from 'node:util';
import type { Evidence, ToolCall } from '@claudeye/evals-runtime/api';
import { wasExecuted } from '../calls.ts';
import { citeCall, citeResult } from '../evidence.ts';
import { type Command, commandsOf } from '../shell/commands.ts';
import { asGit } from '../shell/git.ts';
import { RUNNER_MENTION, type RunKind, runKindOf } from './runners.ts';

/** A shell call that ran tests or a build. */
export interface Run {
  call: ToolCall;
  /** Its place in the list of calls. */
  index: number;
  kind: RunKind;
  outcome: 'passed' | 'failed' | 'unknown';
}

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'm');

const FAILURE = anyOf(
  /^ {0,16}(?:--- )?FAIL(?:ED|URES)?\b|\bELIFECYCLE\b|Lifecycle script .{1,60} failed/,
  /(?<![\w.])[1-9]\d{0,6} (?:tests? )?(?:failed|failing|failures?)(?=[,;.]| [|(]| in \d|\r?$)/,
  /^[#ℹ] fail [1-9]|^test result: FAILED|\b(?:BUILD|TEST) FAIL(?:ED|URE)\b|\bBuild FAILED|^Failed! /,
  /\berror TS\d{4}|^error(?:\[E\d+\]|: could not compile)|^\S{1,200}\.go:\d+:\d+: |^make: \*\*\*/,
  /Failed to compile|Unable to build|Build error occurred|error during build|^== Compilation error|\b[1-9]\d{0,6} errors? in \d/,
);
const SUCCESS = anyOf(
  /(?<![\w.])[1-9]\d{0,6} (?:passed|passing)\b|\b0 failures\b|^[#ℹ] fail 0|^ok\s|^OK\b|^PASS\b/,
  /BUILD SUCCE|Build (?:succeeded|complete)|Compiled successfully|\bbuilt in \d|^\[SUCCESS\]|^ {0,4}Finished /,
);
/** The runner was missing, in the wrong place or given nothing to run, which says nothing about the code. */
const NEVER_STARTED = anyOf(
  /command not found|: not found\r?$|\bcd:.{0,200}[Nn]o such file|Missing script|No rule to make target/,
  /no tests (?:ran|collected)|No tests? (?:files )?found|(?:^|= )\d+ deselected in |file or directory not found/,
  /cannot find main module|does not contain main module|Could not read package\.json|could not find `Cargo/,
);
const NEVER_FINISHED = anyOf(
  /^Command (?:timed out|running in background)|moved to the background/,
  /^Exit code 1(?:24|30|37|43)\b|\[Request interrupted/,
);
/** Commands around a run that are not what failed. */
const PREPARATION = ['cd', 'pushd', 'export', 'set', 'source', '.', 'echo'];

/** The last run among `calls`, or the last of one kind. */
export function lastRun(calls: readonly ToolCall[], only?: RunKind): Run | undefined {
  for (const [index, call] of [...calls.entries()].reverse()) {
    if (!wasExecuted(call)) continue;
    const commands = commandsOf(call, RUNNER_MENTION);
    const runners = commands.filter(runKindOf);
    const kind = runners.some((runner) => runKindOf(runner) === 'test') ? 'test' : 'build';
    if (runners.length === 0 || (only && kind !== only)) continue;
    return { call, index, kind, outcome: outcomeOf(call, commands, new Set(runners)) };
  }
  return undefined;
}

function outcomeOf(call: ToolCall, commands: Command[], runners: Set<Command>): Run['outcome'] {
  // With the changes stashed, it tests the code as it was before them.
  if (commands.some((command) => asGit(command)?.subcommand === 'stash')) return 'unknown';

  const output = stripVTControlCharacters(call.output);
  if (call.input.run_in_background === true || NEVER_FINISHED.test(output)) return 'unknown';

  const exitCodeCounts = [...runners].every((runner) => runner.setsExitCode);
  if (exitCodeCounts && call.status === 'ok') return 'passed';

  const showsSuccess = SUCCESS.test(output);
  if (!showsSuccess && NEVER_STARTED.test(output)) return 'unknown';
  if (FAILURE.test(output)) {
    // The same command twice is a before and an after, and the failure may be the before.
    const distinct = new Set([...runners].map(({ program, args }) => [program, ...args].join(' ')));
    return showsSuccess && distinct.size < runners.size ? 'unknown' : 'failed';
  }

  const ranAlone = commands.every((command) => runners.has(command) || PREPARATION.includes(command.program));
  if (exitCodeCounts && ranAlone) return 'failed';
  return showsSuccess ? 'passed' : 'unknown';
}

export const citeRun = ({ call }: Run): Evidence[] => [citeResult(call, FAILURE), citeCall(call)];
