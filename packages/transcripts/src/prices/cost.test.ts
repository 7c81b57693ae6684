import { calcPrice, findProvider } from '@pydantic/genai-prices';
import { expect, test } from 'vitest';
import { assistant, read } from '../../test/fixtures.ts';
import { costOf, findModel } from './cost.ts';

const costFor = (model, usage) => read([assistant('m', 'x', { model, usage })]).usage.costUsd;

test('the rates agree with their source for every model, size of prompt and date (if not: pnpm rates)', () => {
  for (const { id } of findProvider({ providerId: 'anthropic' }).models) {
    for (const prompt of [5000, 100_000, 100_001, 200_000, 200_001]) {
      for (const time of ['2026-03-12T23:59:59Z', '2026-03-13T00:00:00Z', '2030-01-01'].map(Date.parse)) {
        const charge = {
          input: prompt - 3200,
          output: 700,
          cacheRead: 2000,
          cacheWrite5m: 900,
          cacheWrite1h: 300,
        };
        const usage = {
          input_tokens: prompt,
          output_tokens: 700,
          cache_read_tokens: 2000,
          cache_write_tokens: 1200,
          cache_write_1h_tokens: 300,
        };
        const { total_price } = calcPrice(usage, id, { providerId: 'anthropic', timestamp: new Date(time) });
        const cost = costOf(findModel(id), { ...charge, webSearches: 0, time });
        expect(cost, `${id}, ${prompt} tokens`).toBeCloseTo(total_price, 9);
      }
    }
  }
});

test.each([
  ['claude-opus-5', {}, 2.5],
  ['claude-opus-5', { speed: 'fast' }, 5],
  ['claude-opus-4-6', { speed: 'fast' }, 15],
  ['claude-opus-5', { inference_geo: 'us' }, 2.75],
  ['claude-opus-5', { server_tool_use: { web_search_requests: 3 } }, 2.53],
  [
    'claude-opus-5',
    { cache_creation_input_tokens: 0, cache_creation: { ephemeral_5m_input_tokens: 1e6 } },
    8.75,
  ],
  ['claude-sonnet-4-5-20250929', { cache_read_input_tokens: 1e6 }, 2.85],
  ['claude-mythos-5', {}, 5],
  ['us.anthropic.claude-opus-4-20250514-v1:0', {}, 7.5],
  ['claude-opus-4@20250514', {}, 7.5],
  ['anthropic/claude-sonnet-5[1m]', {}, 1],
])('100,000 output tokens of %s with %j cost $%d', (model, usage, cost) => {
  expect(costFor(model, { output_tokens: 100_000, ...usage })).toBeCloseTo(cost, 9);
});

test('an unknown price is null, never 0', () => {
  expect(costFor('claude-opus-9', {})).toBeNull();
  expect(costFor('constructor', {})).toBeNull();
  expect(costFor('claude-haiku-4-5', { output_tokens: 1, speed: 'fast' })).toBeNull();
});
