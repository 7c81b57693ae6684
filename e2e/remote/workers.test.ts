import { cpSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import root from '../../package.json' with { type: 'json' };
import { Fleet, freePort } from '../support/fleet.ts';
import { BIN } from '../support/sandbox.ts';
import { expect, test } from '../support/test.ts';

const evalsWith = (limit) => `app.eval('short', ({ stats }) => ({ pass: stats.turnCount < ${limit} }));
  app.enrich('where', () => ({ worker: process.env.WORKER }));`;

test('a worker with other code says so and takes no job, until either side is edited', async ({ box }) => {
  const { ref } = box.session('one');
  box.evals(`app.dashboard.filter('here', () => 'local'); ${evalsWith(5)}`);
  const fleet = await Fleet.start(box);
  const server = await box.serve('--redis', fleet.url);
  const { client } = server;
  expect((await client.queue.status.query()).remote).toEqual({ isConnected: true, workers: [] });
  await expect.poll(() => client.views.query.query()).toMatchObject({ items: [{ filterValues: ['local'] }] });

  const { evalsFile } = box;
  box.evalsFile = box.write(
    'other.mjs',
    `import { createApp } from 'claudeye'; const app = createApp(); ${evalsWith(1)} app.eval('extra', () => {});`,
  );
  const worker = fleet.spawnWorker(server);
  const reason = 'Different code: short. Only on the worker: extra.';
  await worker.printed(new RegExp(`Taking no jobs.*${reason}`));
  await client.results.ensure.mutate(ref);
  expect(await client.queue.status.query()).toMatchObject({
    pending: 2,
    processing: 0,
    remote: { workers: [{ mismatch: reason }] },
  });

  // The worker's file catches up. It needs no filter, since those stay on the server.
  box.write('other.mjs', `import { createApp } from 'claudeye'; const app = createApp(); ${evalsWith(5)}`);
  fleet.deploy();
  expect((await client.results.ensure.mutate({ ...ref, wait: true })).evalSummary.passCount).toBe(1);

  box.evalsFile = evalsFile;
  box.evals(evalsWith(0));
  await server.until(({ remote }) => remote.workers[0]?.mismatch === 'Different code: short.');
  box.evals(evalsWith(5));
  await server.until(({ remote }) => remote.workers[0]?.mismatch === null);
});

test('two servers on one Redis never mix, and no transcript passes through it', async ({ box }) => {
  const { ref } = box.session('one', (session) =>
    session.prompt('A private matter').reply('A private answer'),
  );
  box.evals(evalsWith(5));
  const fleet = await Fleet.start(box);
  const [first, second] = await Promise.all([
    box.serve('--redis', fleet.url),
    box.serve('--redis', fleet.url, '--cache-path', join(box.dir, 'second')),
  ]);
  await Promise.all([fleet.worker(first, [], 'first'), fleet.worker(second, [], 'second')]);
  const commands = await fleet.monitor();

  for (const [worker, { client }] of Object.entries({ first, second })) {
    const { enrichSummary } = await client.results.ensure.mutate({ ...ref, wait: true });
    expect(enrichSummary.results).toMatchObject([{ data: { worker } }]);
  }
  await expect.poll(commands).toMatch(/"completed".*second/);
  expect(commands()).toContain('one.jsonl');
  expect(commands()).not.toContain('private');
});

test('a worker needs a login like any client, and runs from the bundle alone', async ({ box }) => {
  const { ref } = box.session('one');
  box.evals(evalsWith(5));
  const fleet = await Fleet.start(box);
  const installed = join(box.dir, 'installed');
  const repository = dirname(dirname(BIN));
  for (const name of ['package.json', ...root.files])
    cpSync(join(repository, name), join(installed, name), { recursive: true });
  for (const name of Object.keys(root.dependencies)) {
    const link = join(installed, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(repository, 'node_modules', name)), link);
  }
  const env = {
    CLAUDEYE_REDIS_URL: fleet.url,
    CLAUDEYE_AUTH_USERS: 'ada:lovelace',
    TMPDIR: fleet.scratch,
    NODE_PATH: '',
  };
  const claudeye = (...args) =>
    box.spawn(process.execPath, [join(installed, 'bin/claudeye.js'), ...args], { ...env, WORKER: 'bundled' });
  const [, url] = await claudeye(...box.flags, '--port', '0').printed(/listening on (http:\S+)/);

  for (const path of ['attend', `pinned/${'0'.repeat(64)}/0`])
    expect((await fetch(`${url}/workers/${path}`)).status).toBe(401);
  const workerFlags = ['worker', '--server', url, '--evals', box.evalsFile];
  const refused = claudeye(...workerFlags, '--auth-user', 'ada:babbage');
  expect(await refused.exited).toBe(2);
  expect(refused.stderr).toBe(
    `error: Cannot use the server at ${url}: The login is wrong or missing. Pass it with --auth-user.\n`,
  );
  const astray = claudeye(...workerFlags, '--redis', `${fleet.url}/1`);
  expect(await astray.exited).toBe(2);
  expect(astray.stderr).toContain('another Redis');

  claudeye(...workerFlags);
  const response = await fetch(`${url}/trpc/results.ensure`, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa('ada:lovelace')}`, 'content-type': 'application/json' },
    body: JSON.stringify({ ...ref, wait: true }),
  });
  expect(await response.text()).toContain('{"worker":"bundled"}');
});

test('a wrong setting is one line, exit code 2 and no password', async ({ box }) => {
  box.evals('');
  const fleet = await Fleet.start(box);
  const address = `127.0.0.1:${fleet.port}`;
  const nowhere = `127.0.0.1:${await freePort()}`;
  // A Redis that does not know a command quotes its arguments.
  const quoting = new Fleet(box, await freePort());
  await quoting.startRedis(...['HELLO', 'AUTH'].flatMap((name) => ['--rename-command', name, `NO${name}`]));
  const worker = (server) => ['worker', '--evals', box.evalsFile, '--redis', fleet.url, '--server', server];
  const cases = [
    [[...box.flags, '--redis', `redis://:sesame@${address}`], `Redis at ${address}: the password is wrong`],
    [[...box.flags, '--redis', `redis://:sesame@${nowhere}`], 'ECONNREFUSED'],
    [[...box.flags, '--redis', `redis://${address}`], 'the password is wrong or missing'],
    [[...box.flags, '--redis', `${fleet.url}/99`], 'DB index is out of range'],
    [[...box.flags, '--redis', quoting.url], 'unknown command'],
    [[...box.flags, '--reddis=redis://:sesame@host'], 'unknown option'],
    [['run', ...box.flags, '--redis', fleet.url], 'opens no port'],
    [['--redis', fleet.url, 'run', ...box.flags], '--redis'],
    [worker(`http://${nowhere}`), 'ECONNREFUSED'],
    [worker(`http://ada:sesame@${nowhere}`), 'A login goes in --auth-user'],
  ];
  for (const [args, message] of cases) {
    const { code, stdout, stderr } = await box.cli(args);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toMatch(/^error: .*\n$/);
    expect(stderr).toContain(message);
    expect(stderr).not.toContain('sesame');
  }
});

test('a server without --redis loads none of BullMQ, and says that it takes no workers', async ({ box }) => {
  box.evals(evalsWith(5));
  const hooks = `import { appendFileSync } from 'node:fs';
    export async function load(url, context, next) {
      const loaded = await next(url, context);
      if (url.includes('/dist/')) appendFileSync(process.env.TEST_DIR + '/log.jsonl', /node_modules\\/(bullmq|ioredis)\\//.test(String(loaded.source)) + '\\n');
      return loaded;
    }`;
  const register = `import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);`;
  box.write('hooks.mjs', hooks);
  const start = (...args) =>
    box.spawn(process.execPath, ['--import', box.write('register.mjs', register), BIN, ...args]);

  const [, url] = await start(...box.flags, '--port', '0').printed(/listening on (http:\S+)/);
  expect(new Set(box.takeLog())).toEqual(new Set([false]));

  const fleet = await Fleet.start(box);
  const worker = start('worker', '--evals', box.evalsFile, '--redis', fleet.url, '--server', url);
  expect(await worker.exited).toBe(2);
  expect(worker.stderr).toContain('started without --redis');
  expect(box.takeLog()).toContain(true);
});
