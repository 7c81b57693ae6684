import assert from 'node:assert/strict';
import type { Client } from '@claudeye/client';
import { duringBacklog } from '../harness/backlog.ts';
import { corpusOf } from '../harness/corpus.ts';
import type { Figure, Group } from '../harness/figure.ts';
import { SCANNING } from '../harness/server.ts';
import { elapsedMs, percentile, repeat, until } from '../harness/timing.ts';
import { Workspace } from '../harness/workspace.ts';

const SAMPLES_PER_ROUND = 20;

/** Each call asks something other than the last, so that no remembered answer flatters it. Returns how much it found. */
function queriesOf({ sessions, evals, views }: Client): Record<string, (turn: number) => Promise<number>> {
  const name = 'tool-budget';
  const pick = <T>(turn: number, ...choices: T[]) => choices[turn % choices.length];
  const since = (turn: number) => Date.UTC(2026, 3, 20, turn);
  return {
    lists: async (turn) => (await sessions.list.query({ cursor: turn })).items.length,
    filters: async (turn) =>
      (
        await sessions.list.query({
          since: since(turn),
          eval: name,
          verdict: 'pass',
          model: 'claude-opus-4-8',
        })
      ).total,
    sorts: async (turn) =>
      (await sessions.list.query({ since: since(turn), sort: pick(turn, 'worst', 'dearest', 'oldest') }))
        .total,
    search: async (turn) =>
      (
        await sessions.search.query({
          query: pick(turn, 'test', 'fix', 'the tests', 'add') ?? '',
          cursor: turn,
        })
      ).total,
    trends: async (turn) => (await evals.trend.query({ name, since: since(turn) })).points.length,
    compare: async (turn) =>
      (await evals.compare.query({ name, since: since(turn), by: pick(turn, 'model', 'project', 'version') }))
        .groups.length,
    views: async (turn) =>
      (
        await views.query.query({
          view: 'usage',
          filters: [{ name: 'calls', min: turn % 4, max: 1000 + turn }],
        })
      ).total,
  };
}

export const api: Group = async ({ scale, rounds }) => {
  const corpus = corpusOf('many', scale);
  using workspace = new Workspace(corpus);
  await using server = await workspace.serve(...SCANNING);
  await workspace.msToLastAlert(server);
  const coverage = async () => (await server.client.views.query.query({ view: 'usage' })).coverage;
  await until('the view', async () => (await coverage()).done === corpus.sessions.length, 500);
  await server.rest();

  const figures: Figure[] = [];
  const samples = rounds * SAMPLES_PER_ROUND;
  for (const isBusy of [false, true]) {
    for (const [name, query] of Object.entries(queriesOf(server.client))) {
      const measure = (turn: number) =>
        elapsedMs(async () => assert((await query(turn)) > 0, `No ${name} found.`));
      const times = await (isBusy
        ? duringBacklog(workspace, server, samples, measure)
        : repeat(samples, measure));
      figures.push({
        name: `API p95, ${isBusy ? 'during a backlog' : 'idle'}: ${name}`,
        value: percentile(times, 95),
        unit: 'ms',
        atMost: isBusy ? 150 : 50,
      });
    }
  }
  return figures;
};
