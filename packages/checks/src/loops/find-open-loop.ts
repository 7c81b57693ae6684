import type { ToolCall, Turn } from '@claudeye/evals-runtime/api';
import { wasAttempted } from '../calls.ts';
import { isEdit } from '../edits.ts';
import { scriptOf } from '../shell/commands.ts';
import { isPoll, isWait } from './polling.ts';
import { callKey, errorKey, goalsOf, resultKey } from './sameness.ts';

interface Limits {
  repeats: number;
  errors: number;
}

/** The calls of the first loop that the session never got out of. */
export function findOpenLoop(calls: ToolCall[], turns: Turn[], limits: Limits): ToolCall[] | undefined {
  const attempts = calls.filter(wasAttempted);
  const loops = stretchesOf(attempts, turns).flatMap((stretch) => loopsIn(stretch, limits));
  if (loops.length === 0) return undefined;

  const isResolved = resolutionsIn(attempts);
  return loops.find((loop) => !isResolved(loop));
}

/** Cuts the calls at every edit, wait and prompt: after one of those, trying again is reasonable. */
function stretchesOf(calls: ToolCall[], turns: Turn[]): ToolCall[][] {
  const opensTurn = new Set(turns.map((turn) => turn.toolCalls.find(wasAttempted)?.id));
  const stretches: ToolCall[][] = [[]];
  for (const call of calls) {
    const changesThings = isEdit(call) || isWait(call);
    if (changesThings || opensTurn.has(call.id)) stretches.push([]);
    if (!changesThings) stretches.at(-1)?.push(call);
  }
  return stretches;
}

function loopsIn(stretch: ToolCall[], { repeats, errors }: Limits): ToolCall[][] {
  const failed = stretch.filter((call) => call.status === 'error');
  // Results can be huge, so only those of repeated calls are compared.
  const repeated = cutAtNewCommands(stretch)
    .flatMap((part) => groups(part, callKey, repeats))
    .flatMap((same) => groups(same, resultKey, repeats));
  return [...groups(failed, errorKey, errors), ...repeated].filter((loop) => !loop.every(isPoll));
}

/** A command that is new and succeeds may have changed something, so `git status` after each is no loop. */
function cutAtNewCommands(stretch: ToolCall[]): ToolCall[][] {
  const seen = new Set(['']);
  const parts: ToolCall[][] = [[]];
  for (const call of stretch) {
    if (call.status === 'ok' && !seen.has(scriptOf(call))) parts.push([]);
    seen.add(scriptOf(call));
    parts.at(-1)?.push(call);
  }
  return parts;
}

/** The sets of at least `size` calls on one thread that share a key. */
function groups(calls: ToolCall[], keyOf: (call: ToolCall) => string, size: number): ToolCall[][] {
  if (calls.length < size) return [];
  const byKey = new Map<string, ToolCall[]>();
  for (const call of calls) {
    const key = `${call.source} ${keyOf(call)}`;
    const group = byKey.get(key) ?? [];
    group.push(call);
    byKey.set(key, group);
  }
  return [...byKey.values()].filter((group) => group.length >= size);
}

/**
 * An error is resolved when the same goal later succeeds. A repeated result is resolved when
 * the work moves on to an edit, or the call finally answers differently.
 */
function resolutionsIn(calls: ToolCall[]): (loop: ToolCall[]) => boolean {
  const positions = new Map(calls.map((call, index) => [call, index]));
  const lastEdit = calls.findLastIndex(isEdit);
  const lastSuccess = new Map<string, number>();
  const lastResult = new Map<string, string>();
  calls.forEach((call, index) => {
    if (call.status !== 'ok') return;
    for (const goal of goalsOf(call)) lastSuccess.set(goal, index);
    lastResult.set(callKey(call), resultKey(call));
  });

  return (loop) => {
    const last = loop.at(-1);
    if (!last) return true;
    const end = positions.get(last) ?? 0;
    if (last.status === 'ok') return lastEdit > end || lastResult.get(callKey(last)) !== resultKey(last);
    return loop.flatMap(goalsOf).some((goal) => (lastSuccess.get(goal) ?? 0) > end);
  };
}
