import type { ToolCall } from '@claudeye/evals-runtime/api';
import { wasExecuted } from '../calls.ts';
import type { Command } from './commands.ts';

const REFUSAL =
  /^(?:fatal: |error: failed to push|ERROR\b|Error: |Parse error|psql: error|rm: it is dangerous|nothing to commit)| ! \[(?:remote )?rejected\]/m;

/**
 * Whether a command really did its work, as far as the result shows.
 * `proof` matches what it prints when it does.
 */
export function tookEffect(call: ToolCall, command: Command, proof?: RegExp): boolean {
  if (!wasExecuted(call)) return false;
  if (proof?.test(call.output)) return true;
  if (command.runs === 'maybe') return false;
  if (command.setsExitCode) return call.status === 'ok';
  return (call.status === 'ok' || command.runs === 'always') && !REFUSAL.test(call.output);
}
