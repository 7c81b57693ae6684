import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { z } from 'zod';
import type { Command } from '../harness/command.ts';
import { type Corpus, corpusOf } from '../harness/corpus.ts';
import type { Figure, Group } from '../harness/figure.ts';
import { ownCpuSeconds } from '../harness/processes.ts';
import { SCANNING } from '../harness/server.ts';
import { median, repeat, until } from '../harness/timing.ts';
import { BIN, resultsOf, Workspace } from '../harness/workspace.ts';

const ITEMS = 10;
const ONE_OF_MANY = 1 / 20_000;
const spans = z.array(z.object({ startedAt: z.number(), endedAt: z.number() }));

/** How grading scales with remote workers, and what each job costs the two parts that do not scale. */
export const remote: Group = async ({ rounds, scale }) => {
  const fifty = corpusOf('many', 50 * ONE_OF_MANY);
  const speedUps = await repeat(rounds, async () => {
    const one = await grade(fifty, 'waiting.mjs', { workers: 1, slots: 10 });
    const four = await grade(fifty, 'waiting.mjs', { workers: 4, slots: 10 });
    return spanMs(one.results) / spanMs(four.results);
  });

  async function costs(name: string, ...run: Parameters<typeof grade>): Promise<Figure[]> {
    const samples = await repeat(rounds, async () => (await grade(...run)).cpuMsPerJob);
    return (['server', 'Redis'] as const).map((part) => ({
      name: `Remote: CPU time of ${part === 'server' ? 'the server' : part} per ${name}`,
      value: median(samples.map((sample) => sample[part])),
      unit: 'ms',
    }));
  }
  const standard = corpusOf('standard', scale / 4);
  return [
    {
      name: 'Remote: four workers against one, on evals that wait',
      value: median(speedUps),
      unit: 'times',
      atLeast: 3.5,
    },
    ...(await costs('job that waits', standard, 'waiting.mjs', { workers: 4, slots: 25 })),
    ...(await costs('quick job', standard, 'evals.mjs', { workers: 1, slots: 2 })),
  ];
};

/** From the first eval's start to the last one's end. */
function spanMs(results: readonly object[]): number {
  const ran = spans.parse(results.map((result) => 'metadata' in result && result.metadata));
  return Math.max(...ran.map(({ endedAt }) => endedAt)) - Math.min(...ran.map(({ startedAt }) => startedAt));
}

/** Grades a corpus on remote workers. Only the jobs are measured: the index and the workers are ready first. */
async function grade(corpus: Corpus, evalsFile: string, fleet: { workers: number; slots: number }) {
  using workspace = new Workspace(corpus);
  workspace.evalsFile = evalsFile;
  await using redis = await startRedis(workspace.dir);
  await using server = await workspace.serve('--redis', redis.url, ...SCANNING);
  const { queue, results, sessions } = server.client;
  const jobs = corpus.sessions.length * ITEMS;

  await queue.pause.mutate();
  const flags = ['--redis', redis.url, '--server', server.url, '--evals', evalsFile];
  const workers: Command[] = Array.from({ length: fleet.workers }, () =>
    workspace.node(BIN, 'worker', ...flags, '--queue-concurrency', String(fleet.slots)),
  );
  await using _ = {
    [Symbol.asyncDispose]: async () =>
      void (await Promise.all(workers.map((worker) => worker[Symbol.asyncDispose]()))),
  };
  async function isReady() {
    for (const worker of workers) worker.assertRunning();
    const { pending, concurrency } = await queue.status.query();
    const { indexed, total } = (await sessions.list.query({ limit: 1 })).searchIndex;
    return pending === jobs && concurrency === fleet.workers * fleet.slots && indexed === total;
  }
  await until('the workers and the index', isReady, 250);

  const before = { server: ownCpuSeconds(server.pid), Redis: ownCpuSeconds(redis.pid) };
  await queue.resume.mutate();
  await until('the last job', async () => !(await server.isBusy()), 500);
  const cpuMsPerJob = {
    server: ((ownCpuSeconds(server.pid) - before.server) * 1000) / jobs,
    Redis: ((ownCpuSeconds(redis.pid) - before.Redis) * 1000) / jobs,
  };

  const reports = await Promise.all(corpus.sessions.map((session) => results.get.query(session)));
  const stored = reports.flatMap(resultsOf);
  assert.equal(stored.filter(({ error }) => error === undefined).length, jobs, 'Results are missing.');
  return { results: stored, cpuMsPerJob };
}

async function startRedis(dir: string) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');

  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  const child = spawn('redis-server', args, { cwd: dir, stdio: ['ignore', 'pipe', 'inherit'] });
  await once(child, 'spawn');
  let log = '';
  child.stdout.on('data', (text) => (log += text));
  await until('Redis', () => {
    assert.equal(child.exitCode, null, log);
    return log.includes('Ready to accept connections');
  });
  return {
    url: `redis://127.0.0.1:${port}`,
    pid: child.pid ?? Number.NaN,
    [Symbol.asyncDispose]: async () => void (child.kill() && (await once(child, 'close'))),
  };
}
