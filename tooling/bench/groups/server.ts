import assert from 'node:assert/strict';
import { get } from 'node:http';
import { type Corpus, corpusOf } from '../harness/corpus.ts';
import type { Group } from '../harness/figure.ts';
import { SCANNING } from '../harness/server.ts';
import { median, repeat } from '../harness/timing.ts';
import { Workspace } from '../harness/workspace.ts';

const percentOver = (ms: number, baseMs: number) => (ms / baseMs - 1) * 100;

export const server: Group = async ({ scale, rounds }) => {
  const corpus = corpusOf('standard', scale);
  const excess = await repeat(rounds, async () => {
    using workspace = new Workspace(corpus);
    const { ms } = await workspace.run();
    return percentOver(await serveAll(corpus, 'queue.onProgress', 1), ms);
  });
  return [
    {
      name: 'Server, launch to last alert, over `claudeye run`',
      value: median(excess),
      unit: '%',
      atMost: 15,
    },
  ];
};

export const subscribers: Group = async ({ scale, rounds }) => {
  const corpus = corpusOf('many', scale);
  const followedBy = (count: number) => serveAll(corpus, 'live.onUpdate', count);
  const excess = await repeat(rounds, async () => percentOver(await followedBy(100), await followedBy(0)));
  return [{ name: 'Grading with 100 subscribers, over none', value: median(excess), unit: '%', atMost: 10 }];
};

/** Subscribers share the server's cores here, so they count what they get and parse none of it. */
async function serveAll(corpus: Corpus, subscription: string, count: number): Promise<number> {
  using workspace = new Workspace(corpus);
  await using server = await workspace.serve(...SCANNING);
  const followers = Array.from({ length: count }, () => {
    const follower = { updates: 0 };
    get(`${server.url}/trpc/${subscription}`, { agent: false }, (response) => {
      response.on('data', (chunk: Buffer) => {
        if (chunk.includes('"processing"')) follower.updates++;
      });
    }).on('error', () => {});
    return follower;
  });
  const ms = await workspace.msToLastAlert(server);
  assert(
    followers.every(({ updates }) => updates > 1),
    'A subscriber heard of no progress.',
  );
  return ms;
}
