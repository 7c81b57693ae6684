import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { corpusOf } from '../harness/corpus.ts';
import type { Group } from '../harness/figure.ts';
import { cpuSeconds } from '../harness/processes.ts';
import { SCANNING } from '../harness/server.ts';
import { elapsedMs, median, repeat } from '../harness/timing.ts';
import { Workspace } from '../harness/workspace.ts';

/** Long enough to take in the server's own two-minute check of the projects directory. */
const IDLE_SECONDS = 130;

export const scan: Group = async ({ scale, rounds }) => {
  const corpus = corpusOf('many', scale);
  using workspace = new Workspace(corpus);
  workspace.env.NODE_OPTIONS = '--require ./log-reads.cjs';
  await using server = await workspace.serve(...SCANNING);
  await server.rest();
  const reads = () => workspace.lines('reads.log').length;
  const readBefore = reads();
  assert(readBefore >= corpus.sessions.length, 'Reads go unlogged.');

  const times = await repeat(rounds * 3, () => elapsedMs(() => server.client.queue.scan.mutate()));
  workspace.assertEachAlertedOnce();
  return [
    { name: 'A scan that finds nothing', value: median(times), unit: 'ms', atMost: 500 },
    { name: 'Transcripts that such a scan opens', value: reads() - readBefore, unit: '', atMost: 0 },
  ];
};

export const idle: Group = async ({ scale }) => {
  using workspace = new Workspace(corpusOf('many', scale));
  await using server = await workspace.serve(...SCANNING);
  await server.rest();
  workspace.assertEachAlertedOnce();

  const seconds = Math.max(10, IDLE_SECONDS * scale);
  const before = cpuSeconds(server.pid);
  await sleep(seconds * 1000);
  server.assertRunning();
  const value = ((cpuSeconds(server.pid) - before) / seconds) * 100;
  return [{ name: `Idle for ${seconds} s, all processes`, value, unit: '% of a core', atMost: 1 }];
};
