import type { ToolCall } from '@claudeye/evals-runtime/api';
import { readArguments } from './shell/arguments.ts';
import { type Command, commandsOf } from './shell/commands.ts';
import { asGit } from './shell/git.ts';

const EDIT_TOOLS = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'];
const PROSE_FILE = /\.(?:md|rst|txt)$/i;

/** Whether the call changed a file, with an editing tool or in one of the usual ways of the shell. */
export function isEdit(call: ToolCall): boolean {
  if (call.status !== 'ok') return false;
  return (
    EDIT_TOOLS.includes(call.name) || commandsOf(call, /\b(?:sed|perl|patch|apply|cat)\b/).some(editsFile)
  );
}

/** An edit that could change how tests or a build turn out. */
export const isCodeEdit = (call: ToolCall): boolean =>
  isEdit(call) && !PROSE_FILE.test(String(call.input.file_path));

function editsFile(command: Command): boolean {
  const { program, args, writesFile } = command;
  if (program === 'sed' || program === 'perl') return readArguments(args, 'e').has('i', 'in-place');
  return program === 'patch' || (program === 'cat' && writesFile) || asGit(command)?.subcommand === 'apply';
}
