import type { EvalContext, ToolCall } from '@claudeye/evals-runtime/api';

/** It has a result, and nobody stopped it: neither the user, nor the failure of a call made along with it. */
export const wasAttempted = ({ status, output }: ToolCall): boolean =>
  status === 'ok' || (status === 'error' && !/^<tool_use_error>(?:Sibling tool call|Cancelled)/.test(output));

/** Claude Code also accepted its input, so the tool itself ran. */
export const wasExecuted = (call: ToolCall): boolean =>
  wasAttempted(call) && !call.output.startsWith('<tool_use_error>');

/** All tool calls in the order they were made. `session.toolCalls` has the subagents' after the main thread's. */
export function timeline({ session, entries }: EvalContext): ToolCall[] {
  const calls = session.toolCalls;
  if (calls.every((call) => call.source === 'session')) return calls;

  // Clocks can run backwards, and within one thread the order of the file is the truth.
  const latest = new Map<string, number>();
  const times = new Map<string, number>();
  for (const { _source, _line, type, timestamp } of entries) {
    if (type !== 'assistant') continue;
    const time = Math.max(latest.get(_source) ?? 0, Date.parse(timestamp ?? '') || 0);
    latest.set(_source, time);
    times.set(`${_line} ${_source}`, time);
  }
  return calls
    .map((call) => ({ call, time: times.get(`${call.line} ${call.source}`) ?? 0 }))
    .sort((a, b) => a.time - b.time)
    .map(({ call }) => call);
}
