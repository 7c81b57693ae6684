import assert from 'node:assert/strict';
import { z } from 'zod';
import { corpusOf } from '../harness/corpus.ts';
import type { Group } from '../harness/figure.ts';
import { median, repeat } from '../harness/timing.ts';
import { Workspace } from '../harness/workspace.ts';

const FIFTY_SESSIONS = 50 / 20_000;
const spans = z.array(z.object({ startedAt: z.number(), endedAt: z.number() })).length(500);

/** From the first eval's start to the last one's end, which leaves start-up aside. */
export const waiting: Group = async ({ rounds }) => {
  const corpus = corpusOf('many', FIFTY_SESSIONS);
  const times = await repeat(rounds, async () => {
    using workspace = new Workspace(corpus);
    workspace.evalsFile = 'waiting.mjs';
    const { reports } = await workspace.run(['--queue-concurrency', '50']);
    const ran = spans.parse(
      reports.flatMap(({ evalSummary }) => evalSummary?.results.map(({ metadata }) => metadata)),
    );
    const runningAt = (time: number) =>
      ran.filter(({ startedAt, endedAt }) => startedAt <= time && time < endedAt);
    assert(
      ran.every(({ startedAt }) => runningAt(startedAt).length <= 50),
      'More than 50 ran at once.',
    );
    return (
      Math.max(...ran.map(({ endedAt }) => endedAt)) - Math.min(...ran.map(({ startedAt }) => startedAt))
    );
  });
  return [{ name: '500 evals that wait 200 ms, 50 at once', value: median(times), unit: 'ms', atMost: 2400 }];
};
