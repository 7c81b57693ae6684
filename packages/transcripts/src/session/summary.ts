import { asString } from '../json.ts';
import { formatDuration, wellFormed } from '../text.ts';
import type { Entry, SessionSummary } from '../types.ts';
import { replyOf, timeOf } from './fields.ts';
import type { Outline } from './outline.ts';
import { type Response, totalUsage } from './responses.ts';
import { describeSpawn } from './subagents.ts';
import { titleOf } from './title.ts';
import { isSpawn, statusOf } from './tool-calls.ts';

export function summarize(outline: Outline): SessionSummary {
  const { entries, main, conversation, responses, spawns, skippedLines } = outline;
  const { exchanges, interruptCount } = conversation;
  const calls = [...outline.calls.values()];
  const subagentCount = count(calls, isSpawn);
  const span = spanOf(entries);
  const durationMs = span ? span.end - span.start : 0;
  const lastReply = main.findLast(replyOf);
  return {
    stats: {
      userCount: exchanges.length,
      turnCount: count(exchanges, ({ isAnswered }) => isAnswered),
      assistantCount: responses.length,
      subagentCount,
      toolCallCount: calls.length - subagentCount,
      duration: formatDuration(durationMs),
      models: [...countModels(responses).keys()].map(wellFormed),
    },
    facts: {
      title: titleOf(main, exchanges),
      cwd: firstValue(main, 'cwd'),
      gitBranch: firstValue(main, 'gitBranch'),
      version: firstValue(main, 'version'),
      startedAt: span ? new Date(span.start).toISOString() : null,
      endedAt: span ? new Date(span.end).toISOString() : null,
      durationMs,
      model: mostUsedModel(responses.filter(({ first }) => first._source === 'session')),
      finalMessage: lastReply ? wellFormed(replyOf(lastReply)) : '',
      usage: totalUsage(responses),
      interruptCount,
      rejectionCount: count(calls, (call) => statusOf(call) === 'rejected'),
      compactionCount: countCompactions(main),
    },
    subagents: spawns.map(describeSpawn),
    skippedLines,
  };
}

const count = <T>(items: readonly T[], test: (item: T) => boolean) => items.filter(test).length;

/** Times of this shape sort as text. */
const isUtcTime = (value: unknown): value is string =>
  typeof value === 'string' && value.length === 24 && value[19] === '.' && value[23] === 'Z';

function spanOf(entries: readonly Entry[]) {
  const [first, last] = [entries.find(timeOf)?.timestamp, entries.findLast(timeOf)?.timestamp];
  // Nearly every line lies between those two, and parsing its date would be a third of the summary's cost.
  const isBetween = (value: unknown) =>
    isUtcTime(value) && isUtcTime(first) && isUtcTime(last) && first < value && value < last;
  let start = Number.POSITIVE_INFINITY;
  let end = Number.NEGATIVE_INFINITY;
  for (const entry of entries) {
    const time = isBetween(entry.timestamp) ? undefined : timeOf(entry);
    if (time === undefined) continue;
    start = Math.min(start, time);
    end = Math.max(end, time);
  }
  return start <= end ? { start, end } : undefined;
}

function firstValue(entries: readonly Entry[], field: string): string | null {
  for (const entry of entries) {
    const value = asString(entry[field]);
    if (value) return wellFormed(value);
  }
  return null;
}

function countModels(responses: readonly Response[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { model } of responses) if (model) counts.set(model, (counts.get(model) ?? 0) + 1);
  return counts;
}

function mostUsedModel(responses: readonly Response[]): string | null {
  const [top] = [...countModels(responses)].sort(([, a], [, b]) => b - a);
  return top ? wellFormed(top[0]) : null;
}

/** A compaction writes a boundary and then a summary; early versions wrote the summary alone. */
function countCompactions(main: readonly Entry[]): number {
  return Math.max(
    count(main, (entry) => entry.type === 'system' && entry.subtype === 'compact_boundary'),
    count(main, (entry) => entry.type === 'user' && entry.isCompactSummary === true),
  );
}
