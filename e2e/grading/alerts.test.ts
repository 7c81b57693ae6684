import { once } from 'node:events';
import { copyFileSync, utimesSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '../support/test.ts';

const ALERTS = `
  app.alert('plain', () => log('plain'));
  app.alert('audit', () => log('audit'), { suppressOnRecompute: false });`;
const BOTH = ['audit', 'plain'];

test('an alert gets the whole picture, once the last item has finished', async ({ box }) => {
  const { ref } = box.session('s #1');
  box.evals(`
    app.eval('early', () => ({ pass: true })).eval('late', async () => { await gate('go'); return { pass: false }; });
    app.eval('throws', () => { throw new Error('No'); }).eval('skips', () => ({ skip: 'No' }));
    app.alert('tell', (context) => log(context));`);
  const { client, url, until, idle } = await box.serve();
  await client.results.rerun.mutate({ ...ref, item: { kind: 'evals', name: 'early' }, wait: true });
  const { contentHash } = await client.results.ensure.mutate(ref);
  await until(({ pending, processing }) => pending === 0 && processing === 1);
  expect(box.logged()).toEqual([]);
  box.open('go');
  await idle();

  const [{ deliveryId }] = (await client.alerts.list.query()).items;
  expect(box.logged()).toEqual([
    {
      ...{ ...ref, contentHash, deliveryId, url: `${url}/project/app/session/s%20%231` },
      evalSummary: {
        ...{
          passCount: 1,
          failCount: 1,
          errorCount: 1,
          skippedCount: 1,
          totalDurationMs: expect.any(Number),
        },
        results: [true, false, false, false].map((cached) => expect.objectContaining({ cached })),
      },
    },
  ]);
});

test('alerts fire by the table', async ({ box }) => {
  const { ref, path, grow } = box.session('s');
  const evals = (limit) =>
    box.evals(`app.eval('a', () => ({ pass: 1 < ${limit} })).enrich('b', () => ({})); ${ALERTS}
    app.cacheInvalidation(() => existsSync(process.env.TEST_DIR + '/gate-hook'));`);
  evals(2);
  let server = await box.serve();
  const after = async (event) => {
    await event();
    await server.idle();
    return box.takeLog().sort();
  };
  const open = () => server.client.results.ensure.mutate({ ...ref, wait: true });
  const rerun = (item) => server.client.results.rerun.mutate({ ...ref, item, wait: true });

  expect(await after(open), 'first grading').toEqual(BOTH);
  expect(await after(open), 'reload').toEqual([]);
  utimesSync(path, new Date(), new Date());
  expect(await after(open), 'touch').toEqual([]);
  expect(await after(() => rerun({ kind: 'evals', name: 'a' })), 'one re-run').toEqual([]);
  expect(await after(rerun), 'Re-run All').toEqual(BOTH);
  grow();
  expect(await after(() => server.client.queue.scan.mutate()), 'new content').toEqual(BOTH);
  evals(0);
  await server.printed(/Reloaded/);
  expect(await after(open), 'code change').toEqual(['audit']);

  await server.stop();
  server = await box.serve('--queue-interval', '600');
  expect(await after(open), 'restart').toEqual([]);
  box.open('hook');
  expect(await after(open), 'hook re-run').toEqual([]);
});

test('an error that turns into a failure fires once more; one that stays or passes does not', async ({
  box,
}) => {
  for (const id of ['fails', 'passes', 'stays']) box.session(id);
  box.evals(`
    app.eval('a', ({ sessionId }) => {
      if (sessionId === 'stays' || !existsSync(process.env.TEST_DIR + '/gate-up')) throw new Error('Down');
      return { pass: sessionId === 'passes' };
    });
    app.alert('tell', ({ sessionId }) => log(sessionId));`);
  await box.run();
  expect(box.takeLog()).toHaveLength(3);
  box.open('up');
  await box.run();
  await box.run();
  expect(box.takeLog()).toEqual(['fails']);
});

test('what has fired is recorded per evals file, and --no-alerts records without sending', async ({
  box,
}) => {
  box.session('s');
  const body = (n) => `app.eval('a', () => ({ pass: ${n} > 0 })); app.alert('plain', () => log('plain'));`;
  box.evals(body(1));
  await box.run('--no-alerts');
  box.evals(body(2));
  await box.run();
  expect(box.takeLog()).toEqual([]);

  const other = join(box.dir, 'other.mjs');
  copyFileSync(box.evals(body(3)), other);
  await box.run('--evals', other);
  expect(box.takeLog()).toEqual(['plain']);
});

test('an owed alert fires when an edit completes the results', async ({ box }) => {
  const { ref } = box.session('s');
  const rest = `app.eval('a', () => ({ pass: true })); ${ALERTS}`;
  box.evals(`${rest} app.eval('stuck', () => gate('never'));`);
  const { client, until } = await box.serve();
  await client.results.ensure.mutate(ref);
  await until(({ done }) => done === 1);
  box.evals(rest);
  await expect.poll(() => box.logged().sort()).toEqual(BOTH);
});

test('a failed delivery is logged, and can be sent again with the same id', async ({ box }) => {
  box.session('s');
  box.evals(`app.eval('a', () => ({ pass: true }));
    app.alert('flaky', ({ deliveryId }) => { log(deliveryId); if (!existsSync(process.env.TEST_DIR + '/gate-up')) throw new Error('Down'); }, { retries: 1 });`);
  const { client, idle } = await box.serve('--queue-interval', '600');
  await idle();
  const { items } = await client.alerts.list.query({ state: 'failed' });
  expect(items).toMatchObject([
    { alert: 'flaky', sessionId: 's', error: 'Down', stack: expect.stringContaining('evals.mjs:6') },
  ]);
  const [{ deliveryId }] = items;
  box.open('up');
  await client.alerts.redeliver.mutate({ deliveryId });
  await idle();
  expect((await client.alerts.list.query()).items).toMatchObject([
    { deliveryId, state: 'sent', error: null },
  ]);
  expect(box.logged()).toEqual([deliveryId, deliveryId, deliveryId]);
});

test('run waits for a request that an alert did not await', async ({ box }) => {
  const bodies = [];
  const webhook = createServer(async (request, response) => {
    bodies.push(String(Buffer.concat(await request.toArray())));
    response.end();
  }).listen(0, '127.0.0.1');
  await once(webhook, 'listening');
  box.session('s');
  box.evals(`app.eval('a', () => ({ pass: false }));
    app.alert('post', ({ sessionId }) => { fetch('http://127.0.0.1:${webhook.address().port}', { method: 'POST', body: sessionId }); });`);
  await box.run();
  webhook.close();
  expect(bodies).toEqual(['s']);
});
