// Copies Anthropic's rates out of @pydantic/genai-prices (MIT), which is too slow to load in every worker.
// Run it after upgrading that package, and raise READER_VERSION if a rate changed.
import { writeFileSync } from 'node:fs';
import { findProvider } from '@pydantic/genai-prices';

const FIELDS = {
  input: 'input_mtok',
  output: 'output_mtok',
  cacheRead: 'cache_read_mtok',
  cacheWrite5m: 'cache_write_mtok',
  cacheWrite1h: 'cache_write_1h_mtok',
};

const literal = (text) => text.replaceAll('.', '\\.');

function patternOf(match) {
  if (match.or) return match.or.map(patternOf).join('|');
  if (match.equals) return `^${literal(match.equals)}$`;
  if (match.starts_with) return `^${literal(match.starts_with)}`;
  if (match.contains) return literal(match.contains);
  if (match.regex) return match.regex;
  throw new Error(`Unknown kind of match: ${JSON.stringify(match)}`);
}

/** One row for each size of prompt. Of a model's rows, the last that applies is the rate. */
function ratesOf({ constraint, prices }) {
  if (constraint && !constraint.start_date)
    throw new Error(`Unknown constraint: ${JSON.stringify(constraint)}`);
  const since = constraint ? Date.parse(constraint.start_date) : null;
  const starts = Object.values(prices).flatMap((price) => price.tiers?.map(({ start }) => start) ?? []);
  return [null, ...new Set(starts.sort((a, b) => a - b))].map((above) => {
    const rates = Object.entries(FIELDS).map(([ours, theirs]) => {
      const price = prices[theirs] ?? prices.input_mtok;
      return [ours, price.tiers?.findLast(({ start }) => start <= above)?.price ?? price.base ?? price];
    });
    return { since, above, ...Object.fromEntries(rates) };
  });
}

const models = findProvider({ providerId: 'anthropic' }).models.map(({ id, match, prices }) => ({
  id,
  pattern: patternOf(match),
  rates: (Array.isArray(prices) ? prices : [{ prices }]).flatMap(ratesOf),
}));
writeFileSync(new URL('../src/prices/rates.json', import.meta.url), JSON.stringify(models));
