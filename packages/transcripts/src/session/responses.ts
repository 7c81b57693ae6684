import { asCount, asFields, asString } from '../json.ts';
import { type Charge, costOf, findModel, type PricedModel } from '../prices/cost.ts';
import type { Entry, Usage } from '../types.ts';
import { isResponse, messageOf, timeOf } from './fields.ts';

/** One answer of the API, which is written as one line per content block. */
export interface Response {
  readonly id: string;
  readonly first: Entry;
  readonly model: string | undefined;
  readonly charge: Charge;
  readonly costUsd: number | null;
  readonly isLowerBound: boolean;
}

/** From this version on, a response that has its final count also has a stop reason. */
const STOP_REASONS_SINCE = [2, 1, 97];

const outputTokensOf = (entry: Entry) => asCount(asFields(messageOf(entry).usage).output_tokens);

/** Grouped by `message.id` alone: gateways leave `requestId` out, and replays change it. */
export function listResponses(entries: readonly Entry[]): Response[] {
  const groups = new Map<string, { first: Entry; fullest: Entry; hasStopped: boolean }>();
  for (const entry of entries) {
    if (!isResponse(entry)) continue;
    const message = messageOf(entry);
    const id = asString(message.id) ?? asString(entry.uuid) ?? `${entry._source}:${entry._line}`;
    const group = groups.get(id) ?? { first: entry, fullest: entry, hasStopped: false };
    groups.set(id, group);
    // Side questions and compactions replay the main thread's responses.
    if (group.first._source === 'session' && entry._source !== 'session') continue;
    // Every line repeats the usage, and early ones hold an early count.
    if (outputTokensOf(entry) >= outputTokensOf(group.fullest)) group.fullest = entry;
    group.hasStopped ||= asString(message.stop_reason) !== undefined;
  }

  const priced = new Map<string | undefined, PricedModel | undefined>();
  return Array.from(groups, ([id, { first, fullest, hasStopped }]) => {
    const model = asString(messageOf(fullest).model);
    if (model && !priced.has(model)) priced.set(model, findModel(model));
    const charge = chargeOf(fullest);
    const costUsd = costOf(priced.get(model), charge);
    const isLowerBound = !hasStopped && first._source !== 'session' && !predatesStopReasons(first);
    return { id, first, model, charge, costUsd, isLowerBound };
  });
}

export function totalUsage(responses: readonly Response[]): Usage {
  const sum = (count: (response: Response) => number) =>
    responses.reduce((total, one) => total + count(one), 0);
  return {
    inputTokens: sum(({ charge }) => charge.input),
    outputTokens: sum(({ charge }) => charge.output),
    cacheReadTokens: sum(({ charge }) => charge.cacheRead),
    cacheWriteTokens: sum(({ charge }) => charge.cacheWrite5m + charge.cacheWrite1h),
    costUsd: responses.some(({ costUsd }) => costUsd === null) ? null : sum(({ costUsd }) => costUsd ?? 0),
    isLowerBound: responses.some(({ isLowerBound }) => isLowerBound),
  };
}

function chargeOf(entry: Entry): Charge {
  const usage = asFields(messageOf(entry).usage);
  const writes = asFields(usage.cache_creation);
  const cacheWrite1h = asCount(writes.ephemeral_1h_input_tokens);
  return {
    input: asCount(usage.input_tokens),
    output: asCount(usage.output_tokens),
    cacheRead: asCount(usage.cache_read_input_tokens),
    // Old lines have only the total, and some later ones wrongly give it as 0.
    cacheWrite5m: Math.max(
      asCount(writes.ephemeral_5m_input_tokens),
      asCount(usage.cache_creation_input_tokens) - cacheWrite1h,
    ),
    cacheWrite1h,
    webSearches: asCount(asFields(usage.server_tool_use).web_search_requests),
    isFast: usage.speed === 'fast',
    isUsOnly: usage.inference_geo === 'us',
    time: timeOf(entry),
  };
}

function predatesStopReasons(entry: Entry): boolean {
  const parts = asString(entry.version)?.split('.') ?? [];
  const differences = STOP_REASONS_SINCE.map(
    (since, index) => Number.parseInt(parts[index] ?? '', 10) - since,
  );
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}
