import type { ToolCall } from '@claudeye/evals-runtime/api';
import { commandsOf } from '../shell/commands.ts';

const WAITING_TOOL = /wait|sleep|wakeup|monitor/i;
const WAITING_WORD = /\b(?:sleep|a?wait|watch|poll)\b/i;
const SUBCOMMAND = /^\w[\w-]*$/;
/** Tools that look at something that changes by itself. A browser also answers every key press alike. */
const POLLING_TOOL =
  /Output$|^Task(?:List|Get)$|poll|status|notification|screenshot|browser|computer|chrome|playwright/i;
const POLLING_COMMAND =
  /^(?:tail|ps|pgrep|lsof|jobs|squeue|gh (?:run (?:view|list|watch)|pr (?:checks|view|status))|kubectl (?:get|logs|rollout)|docker (?:compose )?(?:ps|logs)|systemctl status|tmux capture-pane)(?: |$)/;
const GROWING_FILE = /\.(?:log|output)$/;
const HEALTH_URL = /\/(?:healthz?|readyz?|status|ping)\b/;

/** Whether the call lets time pass, after which it makes sense to try the same thing again. */
export const isWait = (call: ToolCall): boolean =>
  WAITING_TOOL.test(call.name) ||
  commandsOf(call, WAITING_WORD).some(({ program, args }) =>
    [program, ...args].some((word) => SUBCOMMAND.test(word) && WAITING_WORD.test(word)),
  );

/** Whether the call asks after something in progress, so that the same answer many times is expected. */
export function isPoll(call: ToolCall): boolean {
  if (POLLING_TOOL.test(call.name)) return true;
  if (call.name === 'Read') return GROWING_FILE.test(String(call.input.file_path));
  // The first program alone: the `tail` of `npm test | tail` polls nothing.
  const first = commandsOf(call).find(({ program }) => program !== 'cd');
  if (!first) return false;
  const { program, args } = first;
  if (program === 'curl') return args.some((arg) => HEALTH_URL.test(arg));
  if (program === 'cat' || program === 'grep') return args.some((arg) => GROWING_FILE.test(arg));
  return POLLING_COMMAND.test([program, ...args].join(' '));
}
