import { utimesSync } from 'node:fs';
import { describe, expect, test } from '../support/test.ts';

const LOGGING = `app.eval('a', ({ sessionId }) => { log(sessionId); return { pass: true }; });`;
const HELD = `app.eval('a', async ({ sessionId }) => { log(sessionId); await gate('go'); return { pass: true }; });`;

const sessions = (box, count) => Array.from({ length: count }, (_, n) => box.session(`s${n}`));

test('an opened session overtakes the backlog, and its job runs once', async ({ box }) => {
  const [oldest] = sessions(box, 5);
  box.evals(HELD);
  const { client, until, idle } = await box.serve('--queue-interval', '60', '--queue-concurrency', '1');
  await until(({ pending, processing }) => pending === 4 && processing === 1);
  await client.results.ensure.mutate(oldest.ref);
  await client.results.ensure.mutate(oldest.ref);

  const { items } = await client.queue.list.query({ state: 'pending' });
  expect(items.map(({ sessionId, priority }) => `${sessionId} ${priority}`)).toEqual([
    's0 high',
    's3 low',
    's2 low',
    's1 low',
  ]);
  box.open('go');
  await idle();
  expect(box.logged()).toEqual(['s4', 's0', 's3', 's2', 's1']);
  expect(await client.queue.status.query()).toMatchObject({ done: 5, total: 5 });
});

test.for([
  ['waiting', 12, `await gate('go')`],
  [
    'blocking',
    3,
    `while (!existsSync(process.env.TEST_DIR + '/gate-go')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)`,
  ],
])(
  'as many %s jobs run at once as the concurrency allows, within one session too',
  async ([, concurrency, wait], { box }) => {
    const { ref } = box.session('s');
    box.evals(
      `for (let n = 0; n < 30; n++) app.eval('e' + n, async () => { log(1); ${wait}; log(-1); return { pass: true }; });`,
    );
    const { client } = await box.serve('--queue-concurrency', String(concurrency));
    const graded = client.results.ensure.mutate({ ...ref, wait: true });
    await expect.poll(() => box.logged()).toHaveLength(concurrency);
    expect(await client.queue.status.query()).toMatchObject({
      processing: concurrency,
      pending: 30 - concurrency,
    });
    box.open('go');
    expect((await graded).evalSummary.passCount).toBe(30);
    let running = 0;
    expect(Math.max(...box.logged().map((step) => (running += step)))).toBe(concurrency);
  },
);

test('a quick eval that turns slow holds up no other session', async ({ box }) => {
  sessions(box, 60);
  box.evals(
    `app.eval('a', async ({ sessionId }) => { if (sessionId === 's30') await gate('go'); return { pass: true }; });`,
  );
  const { until } = await box.serve('--queue-interval', '60');
  expect(await until(({ done }) => done === 59)).toMatchObject({ pending: 0, processing: 1 });
});

describe('the scanner', () => {
  test('takes at most its cap, newest by their entries first, and reaches every session in the end', async ({
    box,
  }) => {
    // File times run the other way.
    for (const [n, { path }] of sessions(box, 5).entries()) utimesSync(path, 1000 - n, 1000 - n);
    box.evals(LOGGING);
    const { client, idle } = await box.serve(
      '--queue-interval',
      '600',
      '--max-queue-items',
      '2',
      '--queue-concurrency',
      '1',
    );
    const scans = [];
    for (let scan = 0; scan < 4; scan++) {
      if (scan > 0) await client.queue.scan.mutate();
      await idle();
      scans.push(box.takeLog());
    }
    expect(scans).toEqual([['s4', 's3'], ['s2', 's1'], ['s0'], []]);
  });

  test('reaches every session, though live ones could fill each scan', async ({ box }) => {
    const live = sessions(box, 4).slice(2);
    box.evals(LOGGING);
    const { client, idle } = await box.serve('--queue-interval', '600', '--max-queue-items', '2');
    await idle();
    for (const { grow } of live) grow();
    await client.queue.scan.mutate();
    await idle();
    expect(box.takeLog().sort()).toEqual(['s0', 's1', 's2', 's3']);
    await client.queue.scan.mutate();
    await idle();
    expect(box.takeLog().sort()).toEqual(['s2', 's3']);
  });

  test('with the built-in checks, grades a session as soon as it has settled', async ({ box }) => {
    const { client } = await box.serve('--queue-settle', '1');
    box.session('s');
    await expect.poll(async () => (await client.sessions.list.query()).items[0]?.verdict).toBe('pass');
  });

  test('puts missing results before hook re-runs, and those oldest first', async ({ box }) => {
    sessions(box, 3);
    box.evals(`${LOGGING} app.cacheInvalidation(() => true);`);
    const { client, idle } = await box.serve('--queue-interval', '600', '--max-queue-items', '1');
    await idle();
    for (let scan = 0; scan < 5; scan++) {
      await client.queue.scan.mutate();
      await idle();
    }
    expect(box.logged()).toEqual(['s2', 's1', 's0', 's2', 's1', 's0']);
  });

  test('runs on its interval, and finds new and grown sessions', async ({ box }) => {
    const { grow } = box.session('first');
    box.evals(LOGGING);
    await box.serve('--queue-interval', '0.2');
    await expect.poll(() => box.logged()).toEqual(['first']);
    box.session('second');
    await expect.poll(() => box.logged()).toEqual(['first', 'second']);
    grow();
    await expect.poll(() => box.logged()).toEqual(['first', 'second', 'first']);
  });

  test('leaves a session alone until it has settled, unless it is opened', async ({ box }) => {
    const { ref } = box.session('live');
    utimesSync(box.session('quiet').path, 1000, 1000);
    box.evals(LOGGING);
    const { client, idle } = await box.serve('--queue-interval', '600', '--queue-settle', '3600');
    await idle();
    expect(box.takeLog()).toEqual(['quiet']);
    await client.results.ensure.mutate({ ...ref, wait: true });
    expect(box.takeLog()).toEqual(['live']);
  });

  test('grades everything with the built-in checks, and again when a session changes', async ({ box }) => {
    const { builder } = box.session('s');
    const { client } = await box.serve();
    const verdicts = async () => (await client.sessions.list.query()).items.map(({ verdict }) => verdict);
    await expect.poll(verdicts).toEqual(['pass']);
    builder.prompt('Again').apiError().write(box.projects);
    await expect.poll(verdicts).toEqual(['fail']);
  });
});

describe('queueCondition', () => {
  const gated = (options, name = 'in') => `${LOGGING}
    app.queueCondition(({ sessionId, stats }) => { log('ask ' + sessionId); return sessionId === '${name}' && stats.turnCount > 0; }, ${options});`;

  test('gates the scanner alone, and is asked on every scan about sessions with work', async ({ box }) => {
    const { ref } = box.session('out');
    box.session('in');
    box.evals(gated('{}'));
    const { client, idle } = await box.serve('--queue-interval', '600');
    await idle();
    expect(box.takeLog()).toEqual(['ask in', 'ask out', 'in']);
    await client.queue.scan.mutate();
    expect(box.takeLog()).toEqual(['ask out']);
    await client.results.ensure.mutate({ ...ref, wait: true });
    expect(box.takeLog()).toEqual(['out']);

    box.session('ci');
    await box.run();
    expect(box.takeLog()).toEqual(['ci']);
  });

  test('that is cacheable is asked once per content and code', async ({ box }) => {
    const { grow } = box.session('out');
    box.evals(gated('{ cacheable: true }'));
    await (await box.serve('--queue-interval', '600')).idle();
    const server = await box.serve('--queue-interval', '600');
    await server.idle();
    expect(box.takeLog()).toEqual(['ask out']);
    grow();
    await server.client.queue.scan.mutate();
    expect(box.takeLog()).toEqual(['ask out']);
    box.evals(gated('{ cacheable: true }', 'out'));
    await expect.poll(() => box.logged()).toContain('out');
  });
});

test('pause holds jobs, and cancel aborts them, stores nothing and leaves them wanted', async ({ box }) => {
  const [first] = sessions(box, 3);
  box.evals(`app.eval('a', async ({ sessionId, signal }) => {
    signal.addEventListener('abort', () => log('abort ' + sessionId));
    log(sessionId); await gate('go'); return { pass: true }; });`);
  const { client, idle } = await box.serve('--queue-interval', '600', '--queue-concurrency', '1');
  await expect.poll(() => box.logged()).toEqual(['s2']);
  await client.queue.pause.mutate();
  const [running] = (await client.queue.list.query({ state: 'processing' })).items;
  await client.queue.cancel.mutate({ id: running.id });
  await expect.poll(() => box.logged()).toEqual(['s2', 'abort s2']);
  expect(await client.queue.status.query()).toMatchObject({ isPaused: true, pending: 2, processing: 0 });

  expect(await client.queue.cancel.mutate()).toEqual({ cancelled: 2 });
  await client.queue.resume.mutate();
  expect((await client.queue.list.query({ state: 'processed' })).total).toBe(0);
  expect(await client.results.get.query(first.ref)).toMatchObject({
    items: [{ state: 'idle', outcome: null }],
  });
  box.open('go');
  await client.queue.scan.mutate();
  await idle();
  expect((await client.queue.list.query({ state: 'processed' })).total).toBe(3);
});

test('the history tells a fail from an error, survives a restart, and expires', async ({ box }) => {
  box.session('s');
  box.evals(`app.eval('fails', () => ({ pass: false })).eval('throws', () => { throw new Error('Oops'); });`);
  await box.run('--queue-concurrency', '1');
  const { client } = await box.serve();
  expect((await client.queue.list.query({ state: 'processed' })).items).toMatchObject([
    {
      name: 'throws',
      outcome: 'error',
      error: 'Oops',
      stack: expect.stringContaining('evals.mjs:5'),
      title: 'Work on s',
    },
    { name: 'fails', outcome: 'fail', error: null, priority: 'low' },
  ]);
  expect((await client.queue.list.query({ state: 'processed', search: 'FAIL' })).total).toBe(1);
  expect(await client.queue.errors.query()).toMatchObject([{ name: 'throws', message: 'Oops', count: 1 }]);

  const later = await box.serve('--queue-history-ttl', '0.001');
  expect((await later.client.queue.list.query({ state: 'processed' })).total).toBe(0);
});
