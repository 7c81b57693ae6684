import MODELS from './rates.json' with { type: 'json' };

/** What one response is billed for. */
export interface Charge {
  readonly input: number;
  readonly output: number;
  readonly cacheRead: number;
  readonly cacheWrite5m: number;
  readonly cacheWrite1h: number;
  readonly webSearches: number;
  readonly isFast: boolean;
  readonly isUsOnly: boolean;
  /** Epoch milliseconds. Without it, the latest rates apply. */
  readonly time: number | undefined;
}

export type PricedModel = (typeof MODELS)[number];

// The library that rates.json comes from knows none of the following.
const FAST_MODE_FACTORS: Readonly<Record<string, number>> = {
  'claude-opus-4-6': 6,
  'claude-opus-4-7': 6,
  'claude-opus-4-8': 2,
  'claude-opus-5': 2,
  'claude-opus-5-5': 2,
};
const US_ONLY_FACTOR = 1.1;
const WEB_SEARCH_USD = 0.01;

const PATTERNS = MODELS.map((model) => ({ model, pattern: new RegExp(model.pattern) }));

/** Also takes the names that Bedrock, Vertex and gateways give a model, such as `us.anthropic.claude-…-v1:0`. */
export function findModel(name: string): PricedModel | undefined {
  const lower = name.toLowerCase();
  const plain = lower
    .slice(Math.max(0, lower.indexOf('claude-')))
    .replace(/(?<=\d)(-v\d(:\d)?)?(\[1m\])?$/, '')
    .replace('@', '-')
    // Mythos is sold at the price of Fable.
    .replace('claude-mythos-', 'claude-fable-');
  return PATTERNS.find(({ pattern }) => pattern.test(plain))?.model;
}

/** The list price in US dollars, or null if it is not known. */
export function costOf(model: PricedModel | undefined, charge: Charge): number | null {
  if (!model) return null;
  const { input, output, cacheRead, cacheWrite5m, cacheWrite1h, time = Number.POSITIVE_INFINITY } = charge;
  const promptTokens = input + cacheRead + cacheWrite5m + cacheWrite1h;
  const rate = model.rates.findLast(
    ({ since, above }) => (since === null || time >= since) && (above === null || promptTokens > above),
  );
  const speedFactor = charge.isFast ? FAST_MODE_FACTORS[model.id] : 1;
  if (!rate || !speedFactor) return null;
  const perMillion =
    input * rate.input +
    output * rate.output +
    cacheRead * rate.cacheRead +
    cacheWrite5m * rate.cacheWrite5m +
    cacheWrite1h * rate.cacheWrite1h;
  return (
    (perMillion / 1e6) * speedFactor * (charge.isUsOnly ? US_ONLY_FACTOR : 1) +
    charge.webSearches * WEB_SEARCH_USD
  );
}
