import { createHash } from 'node:crypto';
import type { ToolCall } from '@claudeye/evals-runtime/api';
import { commandsOf, scriptOf } from '../shell/commands.ts';

const TIMES = /\b\d{1,9}(?:\.\d{1,9})? ?(?:ms|s|seconds)\b|\d\d:\d\d:\d\d(?:\.\d{1,9})?/g;
const SAYS_NOTHING = /^(?:Exit code \d+|Error)?\s*$/;
const INCIDENTAL = ['cd', 'echo', 'export', 'head', 'tail', 'grep'];

// Long strings make slow keys: a map tells them apart by length alone.
const digest = (text: string) =>
  text.length < 1000 ? text : createHash('sha1').update(text).digest('base64');
const targetOf = ({ input }: ToolCall) => String(input.file_path ?? input.url ?? '');

/** Equal for the same call. A shell call's description is reworded from one try to the next. */
export const callKey = (call: ToolCall): string =>
  digest(`${call.name} ${scriptOf(call) || JSON.stringify(call.input)}`);

/** Equal for the same result, however long it took. */
export const resultKey = ({ output }: ToolCall): string => digest(output.replace(TIMES, ''));

/** Equal for the same error about the same file or address. A bare exit code needs the same call too. */
export const errorKey = (call: ToolCall): string =>
  SAYS_NOTHING.test(call.output) ? callKey(call) : `${call.name} ${targetOf(call)} ${resultKey(call)}`;

/** What a call is trying to do, such as `git push` or a file's path, whatever its exact arguments. */
export function goalsOf(call: ToolCall): string[] {
  const commands = commandsOf(call);
  if (commands.length === 0)
    return [`${call.name.replace(/^(?:MultiEdit|Write)$/, 'Edit')} ${targetOf(call)}`];
  const essential = commands.filter(({ program }) => !INCIDENTAL.includes(program));
  return (essential.length > 0 ? essential : commands).map(
    ({ program, args: [first = ''] }) =>
      `${program} ${/^[a-z:-]+$/.test(first) && first[0] !== '-' ? first : ''}`,
  );
}
