import { asFields, asString, type Fields } from '../json.ts';
import type { Entry, ToolCall } from '../types.ts';
import { blocksOf, textOf, timeOf } from './fields.ts';

interface Block {
  readonly entry: Entry;
  readonly block: Fields;
}

/** A `tool_use` block and the `tool_result` block that answers it. */
export interface Call extends Block {
  readonly id: string;
  result: Block | undefined;
}

/** How Claude Code opens the result of a call that the user, a permission rule or a hook stopped. */
const REJECTION = new RegExp(
  `^(?:<tool_use_error>|Error: )?(?:${[
    "The user doesn't want to (?:proceed|take this action)",
    'User (?:rejected|denied|declined)',
    String.raw`\[Request interrupted by user`,
    'Claude requested permissions to ',
    String.raw`Permission to (?:use|read|edit|write) \S+ `,
    'Permission for this [a-z ]+ (?:has been|was) denied',
    'This (?:Bash )?command (?:requires approval|contains multiple operations)',
    String.raw`.* was blocked\. For security, Claude Code`,
    String.raw`\S+ in '.*' needs approval`,
    'File is .* (?:denied by|deny rule in) your permission settings',
    String.raw`PreToolUse:\S+ (?:hook (?:blocking )?error|\[)`,
    String.raw`Hook PreToolUse:\S+ denied`,
    String.raw`\S+ operation blocked by hook`,
    '(?:Blocked by|Execution stopped by PreToolUse) hook',
  ].join('|')})`,
);

/** Every distinct call, by id. A copy in a later thread is a replay, so the first one stands. */
export function pairCalls(threads: readonly (readonly Entry[])[]): Map<string, Call> {
  const calls = new Map<string, Call>();
  const results: Block[] = [];
  for (const thread of threads) {
    for (const entry of thread) {
      const { type } = entry;
      if (type !== 'assistant' && type !== 'user') continue;
      for (const [index, block] of blocksOf(entry).entries()) {
        if (type === 'assistant' && block.type === 'tool_use') {
          const id = asString(block.id) ?? `${entry._source}:${entry._line}:${index}`;
          if (!calls.has(id)) calls.set(id, { id, entry, block, result: undefined });
        } else if (block.type === 'tool_result') {
          results.push({ entry, block });
        }
      }
    }
  }
  for (const result of results) {
    const call = calls.get(asString(result.block.tool_use_id) ?? '');
    if (call) call.result ??= result;
  }
  return calls;
}

/** `Task` was renamed `Agent` in Claude Code 2.1.63. */
export const isSpawn = ({ block }: Call) => block.name === 'Agent' || block.name === 'Task';

export const outputOf = ({ result }: Call) => textOf(result?.block.content);

export function statusOf(call: Call): ToolCall['status'] {
  if (!call.result) return 'pending';
  const { entry, block } = call.result;
  if (block.is_error !== true) return 'ok';
  return asString(entry.toolDenialKind) || REJECTION.test(outputOf(call).slice(0, 4000))
    ? 'rejected'
    : 'error';
}

export function toToolCall(call: Call): ToolCall {
  const { id, entry, block, result } = call;
  const calledAt = timeOf(entry);
  const answeredAt = result && timeOf(result.entry);
  return {
    source: entry._source,
    line: entry._line,
    id,
    name: asString(block.name) ?? '',
    input: asFields(block.input),
    output: outputOf(call),
    status: statusOf(call),
    durationMs:
      calledAt === undefined || answeredAt === undefined ? null : Math.max(0, answeredAt - calledAt),
    resultLine: result?.entry._line ?? null,
  };
}
