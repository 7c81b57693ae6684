import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { Fleet, freePort } from '../support/fleet.ts';
import { expect, test } from '../support/test.ts';

const IDS = ['s1', 's2', 's3', 's4'];

/** Four sessions, of which the even ones fail, and whose jobs wait at a gate. */
async function setUp(box) {
  const sessions = IDS.map((id) => box.session(id));
  box.evals(`app.eval('even', async ({ sessionId, entries }) => {
      log({ started: sessionId, on: process.env.WORKER });
      await gate('go');
      return { pass: sessionId[1] % 2 === 1, message: JSON.stringify(entries[0].message.content) };
    });
    app.alert('tell', ({ sessionId, evalSummary }) => log({ alert: sessionId + ' ' + evalSummary.failCount }));`);
  const fleet = await Fleet.start(box);
  const port = await freePort();
  const serve = () => box.serve('--redis', fleet.url, '--queue-interval', '3600', '--port', `${port}`);
  const starts = () => box.logged().filter((entry) => entry.started);
  const started = (count) => expect.poll(() => starts().length).toBe(count);

  async function expectAllRight(server) {
    box.open('go');
    await server.idle();
    for (const [position, { ref }] of sessions.entries()) {
      expect((await server.client.results.get.query(ref)).items).toMatchObject([
        { outcome: position % 2 ? 'fail' : 'pass', message: expect.stringContaining(ref.sessionId) },
      ]);
    }
    const alerts = box.logged().flatMap((entry) => entry.alert ?? []);
    expect(alerts.sort()).toEqual(['s1 0', 's2 1', 's3 0', 's4 1']);
    expect((await server.client.queue.list.query({ state: 'processed' })).total).toBe(4);
    expect((await server.client.queue.status.query()).problems).toEqual([]);
  }
  return { fleet, serve, starts, started, expectAllRight };
}

test.concurrent("a killed worker's jobs finish elsewhere within 20 s", async ({ box }) => {
  const { fleet, serve, starts, started, expectAllRight } = await setUp(box);
  const server = await serve();
  const victim = await fleet.worker(server, [], 'victim');
  await started(2);
  await fleet.worker(server, [], 'heir');
  await started(4);
  const { remote } = await server.until((status) => status.remote.workers[1]?.processing === 2);
  expect(remote.workers).toMatchObject([
    { concurrency: 2, processing: 2, mismatch: null },
    { concurrency: 2 },
  ]);

  await victim.stop('SIGKILL');
  box.open('go');
  const status = () => server.client.queue.status.query();
  await expect.poll(status, { timeout: 20_000, interval: 250 }).toMatchObject({ pending: 0, processing: 0 });
  await expectAllRight(server);
  expect(starts().filter(({ on }) => on === 'heir')).toHaveLength(4);

  // The next worker on that machine clears away the transcripts that the killed one left.
  await fleet.worker(server, [], 'victim');
  expect(readdirSync(fleet.scratch).filter((name) => name.includes(`-${victim.child.pid}-`))).toEqual([]);
});

test.concurrent('work pauses while Redis is away, and goes on when it is back empty or flushed', async ({
  box,
}) => {
  const { fleet, serve, started, expectAllRight } = await setUp(box);
  const server = await serve();
  const worker = await fleet.worker(server);
  await started(2);

  await fleet.killRedis();
  const away = await server.until(({ remote, processing }) => !remote.isConnected && processing === 0);
  expect(away).toMatchObject({ pending: 4, problems: [{ kind: 'remote' }] });
  await fleet.startRedis();
  await started(4);

  expect(await fleet.ask('FLUSHALL')).toBe('+OK\r\n'.repeat(3));
  await started(6);
  await expectAllRight(server);
  for (const { stdout, stderr } of [server, worker]) expect(stdout + stderr).not.toContain('sesame');
});

test.concurrent('a worker outlives its server, and stores no error meanwhile', async ({ box }) => {
  const { fleet, serve, started, expectAllRight } = await setUp(box);
  const first = await serve();
  const worker = await fleet.worker(first);
  await started(2);

  await first.stop('SIGKILL');
  await worker.printed(/Cannot use the server/);
  const second = await serve();
  await started(4);
  await expectAllRight(second);

  expect(await worker.stop()).toBe(0);
  expect(readdirSync(fleet.scratch)).toEqual([]);
  expect(await second.stop()).toBe(0);
  expect(await fleet.ask('KEYS *')).toContain('*0');
});

test.concurrent('jobs go back when a worker cannot keep a transcript, or is stopped', async ({ box }) => {
  const { fleet, serve, started, expectAllRight } = await setUp(box);
  const server = await serve();
  await server.client.queue.pause.mutate();
  const worker = await fleet.worker(server);

  rmSync(fleet.scratch, { recursive: true });
  writeFileSync(fleet.scratch, 'A file is in the way.');
  await server.client.queue.resume.mutate();
  const { problems } = await server.until((status) => status.problems.length > 0);
  expect(problems).toMatchObject([
    { kind: 'remote', message: expect.stringMatching(/gave jobs back: ENOTDIR/) },
  ]);
  rmSync(fleet.scratch);
  await started(2);

  await worker.stop();
  await server.until(({ pending, remote }) => pending === 4 && remote.workers.length === 0);
  await fleet.worker(server);
  await expectAllRight(server);
});
