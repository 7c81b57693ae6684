import {
  chmodSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { freshOf, isRunning } from '../support/results.ts';
import { describe, expect, test } from '../support/test.ts';

const Database = createRequire(new URL('../../package.json', import.meta.url))('better-sqlite3');
const PASSES = `app.eval('a', ({ entries }) => ({ pass: entries.length === 2 }));`;
/** Logs its own pid and that of a process that it starts, and then never returns. */
const BLOCKS = `log(process.pid); log(process.getBuiltinModule('child_process').spawn('sleep', ['600']).pid); for (;;);`;

const cacheFile = (box) =>
  join(
    box.cache,
    readdirSync(box.cache).find((name) => name.endsWith('.db')),
  );

describe('kill -9', () => {
  test('leaves no process behind, however busy, and loses no reported result', async ({ box }) => {
    const { ref } = box.session('s');
    box.evals(
      `${PASSES} app.eval('busy', () => { if (existsSync(process.env.TEST_DIR + '/gate-calm')) return { pass: true }; ${BLOCKS} });`,
    );
    const server = await box.serve();
    await server.client.results.ensure.mutate(ref);
    await server.until(({ done }) => done === 1);
    await expect.poll(() => box.logged()).toHaveLength(2);
    await server.stop('SIGKILL');
    await expect.poll(() => box.logged().filter(isRunning)).toEqual([]);

    box.open('calm');
    expect(freshOf(await box.run())).toEqual(['s/busy']);
  });

  test('in mid-delivery repeats that delivery with the same id, and no other', async ({ box }) => {
    box.session('s');
    box.evals(
      `${PASSES} app.alert('quick', () => log('quick')).alert('slow', ({ deliveryId }) => { log(deliveryId); return gate('go'); });`,
    );
    const server = await box.serve('--queue-interval', '600');
    await expect.poll(async () => (await server.client.alerts.list.query({ state: 'sent' })).total).toBe(1);
    await expect.poll(() => box.logged()).toHaveLength(2);
    const deliveryId = box.takeLog().find((line) => line !== 'quick');

    // While its owner lives, no other process takes it.
    await box.run();
    expect(box.takeLog()).toEqual([]);
    await server.stop('SIGKILL');
    box.open('go');
    await (await box.serve()).idle();
    expect(box.takeLog()).toEqual([deliveryId]);
  });
});

test.for([
  ['the server', [], ['--port', '0', '--queue-interval', '600'], 0],
  ['run', ['run'], [], 130],
])(
  'Ctrl-C ends %s with stuck jobs, and stores none as an error',
  async ([, command, flags, code], { box }) => {
    box.session('s');
    box.evals(`app.eval('busy', () => { ${BLOCKS} });
    app.eval('waits', ({ signal }) => new Promise((_, reject) => { log('waiting'); signal.onabort = () => { log('aborted'); reject(signal.reason); }; }));`);
    const running = box.start([...command, ...box.flags, ...flags]);
    await expect.poll(() => box.logged()).toHaveLength(3);
    expect(await running.stop('SIGINT')).toBe(code);

    expect(running.stderr).toBe('');
    expect(box.logged()).toContain('aborted');
    await expect.poll(() => box.logged().filter(Number.isInteger).filter(isRunning)).toEqual([]);
    const { client } = await box.serve();
    expect(
      (await client.results.get.query({ projectName: 'app', sessionId: 's' })).evalSummary.results,
    ).toEqual([]);
  },
);

test('a server and two runs on one cache get right results, and each alert fires once', async ({ box }) => {
  const ids = Array.from({ length: 40 }, (_, n) => box.session(`s${n}`).ref.sessionId);
  box.evals(`${PASSES} app.eval('b', async () => { log({ parent: process.ppid }); await gate('go'); return { pass: false }; });
    app.alert('plain', ({ sessionId }) => log(sessionId)).alert('audit', ({ sessionId }) => log('audit ' + sessionId), { suppressOnRecompute: false });`);
  const started = [box.serve('--queue-interval', '600'), box.run(), box.run()];
  await expect.poll(() => new Set(box.logged().map(({ parent }) => parent)).size).toBe(3);
  box.open('go');
  const [server, ...runs] = await Promise.all(started);
  await server.idle();

  for (const { rows } of runs)
    expect(rows.map(({ evalSummary }) => evalSummary.results.map(({ pass }) => pass))).toEqual(
      ids.map(() => [true, false]),
    );
  const alerts = box.logged().filter((line) => typeof line === 'string');
  expect(alerts.sort()).toEqual(ids.flatMap((id) => [id, `audit ${id}`]).sort());
});

describe('a cache', () => {
  test.for([
    ['that is damaged', (file) => writeFileSync(file, 'Not a database. '.repeat(500)), /is damaged/],
    ['that is damaged within', (file) => writeFileSync(file, readFileSync(file).fill(7, 8192)), /is damaged/],
    [
      'of a newer Claudeye',
      (file) => new Database(file).exec('PRAGMA user_version = 999').close(),
      /newer Claudeye/,
    ],
  ])('%s is named, and left as it is', async ([, spoil, message], { box }) => {
    box.session('s');
    await box.run();
    const file = cacheFile(box);
    spoil(file);
    const bytes = readFileSync(file);
    for (const args of [['run', ...box.flags], box.flags, ['--cache-clear', '--cache-path', box.cache]]) {
      const { code, stderr } = await box.cli(args);
      expect(stderr).toMatch(message);
      expect(stderr).toMatch(new RegExp(`^error: The cache ${file} .*\\n$`));
      expect(code).toBe(2);
    }
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });

  test('on a full disk stops the work with a message, and loses nothing', async ({ box }) => {
    const { ref } = box.session('first');
    box.evals(
      `app.eval('long', () => ({ pass: true, message: 'x'.repeat(200_000) })).alert('tell', ({ sessionId }) => log(sessionId));`,
    );
    await box.run();
    for (let n = 0; n < 20; n++) box.session(`s${n}`);
    // A limit on file size fails a write just as a full disk does.
    box.wrapper = ['sh', '-c', 'ulimit -f 2000; exec "$@"', 'sh'];
    expect(await box.run()).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^error: The cache .* disk .*full.*\n$/),
    });

    const server = await box.serve('--queue-interval', '600');
    await server.until(({ problems }) => problems.some(({ kind }) => kind === 'cache'));
    expect((await server.client.results.get.query(ref)).evalSummary.passCount).toBe(1);
    await server.stop();

    box.wrapper = [];
    const { code, rows } = await box.run();
    expect([code, rows.length, new Set(box.logged()).size]).toEqual([0, 21, 21]);
  });
});

describe('the projects directory', () => {
  test('with a symlink loop or an unreadable transcript has its other sessions graded', async ({ box }) => {
    box.session('fine');
    const { path } = box.session('locked');
    symlinkSync('loop.jsonl', join(box.projects, 'app', 'loop.jsonl'));
    symlinkSync('loop', join(box.projects, 'loop'));
    chmodSync(path, 0o200);
    box.obeyPermissions();
    box.evals(PASSES);
    expect(await box.run()).toMatchObject({
      code: 1,
      results: [{ sessionId: 'fine', pass: true }],
      stderr: expect.stringMatching(/app\/locked was not graded.*permission denied/),
    });
    chmodSync(path, 0o600);
    expect(freshOf(await box.run())).toEqual(['locked/a']);
  });

  test('losing a transcript in mid-run costs that session alone', async ({ box }) => {
    const [{ path }] = ['a', 'b'].map((id) => box.session(id));
    box.evals(PASSES);
    await box.run();
    await box.run();
    box.evals(
      `app.eval('late', async (context) => { log(1); await gate('go'); return { pass: context.entries.length === 2 }; });`,
    );
    const running = box.run();
    await expect.poll(() => box.logged()).toHaveLength(2);
    rmSync(path);
    box.open('go');
    expect(await running).toMatchObject({ code: 0, results: [{ sessionId: 'b', pass: true }] });
  });

  test.for(['projects', 'projects/app'])('comes back whole after %s was away', async (folder, { box }) => {
    const { ref, grow } = box.session('s');
    box.evals(
      `app.eval('a', () => { log('ran'); return { pass: true }; }).alert('tell', () => log('fired'));`,
    );
    const { client, idle } = await box.serve('--queue-interval', '600');
    await idle();
    renameSync(join(box.dir, folder), join(box.dir, 'away'));
    await client.queue.scan.mutate();
    const { problems } = await client.queue.status.query();
    expect(problems.map(({ kind }) => kind)).toEqual(folder === 'projects' ? ['projects'] : []);
    expect((await client.sessions.list.query()).items).toMatchObject([{ verdict: 'pass' }]);

    renameSync(join(box.dir, 'away'), join(box.dir, folder));
    await client.queue.scan.mutate();
    await idle();
    expect((await client.queue.status.query()).problems).toEqual([]);
    expect((await client.sessions.list.query()).items).toMatchObject([{ state: 'present', verdict: 'pass' }]);
    expect(await client.results.get.query(ref)).toMatchObject({ isComplete: true });
    expect(box.logged()).toEqual(['ran', 'fired']);

    // It is watched again, too.
    grow();
    await expect.poll(async () => (await client.sessions.list.query()).items[0].turnCount).toBe(2);
  });
});
