import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { CHECKOUT, DRAFT, openShop, SEARCH, type Shop } from './shop.ts';

// These tests tell one story on one server, in order.
let shop: Shop;
let client: Shop['client'];
beforeAll(async () => {
  shop = await openShop();
  ({ client } = shop);
  // The server answers while it is still indexing.
  await vi.waitUntil(async () => (await client.sessions.list.query()).total === 3, { timeout: 30_000 });
});
afterAll(() => shop.close());

const ids = ({ items }) => items.map(({ sessionId }) => sessionId);
const withCode = (code) => ({ data: { code } });
const drained = () =>
  expect.poll(() => client.queue.status.query()).toMatchObject({ pending: 0, processing: 0 });

describe('reading', () => {
  test('sessions.list pages by its cursor', async () => {
    const first = await client.sessions.list.query({ limit: 2, cursor: null });
    const second = await client.sessions.list.query({ limit: 2, cursor: first.nextCursor });
    expect([ids(first), ids(second)]).toEqual([['draft', 'search'], ['checkout']]);
    expect([first.total, second.nextCursor]).toEqual([3, null]);
  });

  test('projects.list', async () => {
    const { items } = await client.projects.list.query();
    expect(items.map(({ projectName }) => projectName)).toEqual(['blog', 'shop']);
  });

  test('sessions.get and sessions.entries', async () => {
    expect(await client.sessions.get.query(CHECKOUT)).toMatchObject({
      title: 'Fix the checkout',
      stats: { turnCount: 1, toolCallCount: 1 },
    });
    expect(JSON.stringify(await client.sessions.entries.query(CHECKOUT))).toContain('The basket is empty');
  });

  test('the pieces of a transcript', async () => {
    const { sessions } = client;
    const text = async (procedure, input) => JSON.stringify(await procedure.query({ ...CHECKOUT, ...input }));
    expect(await text(sessions.outline)).toContain('"session"');
    expect(await text(sessions.row, { index: 0 })).toContain('The basket is empty');
    expect(await text(sessions.line, { line: 1 })).toContain('The basket is empty');
    expect(await text(sessions.find, { query: 'BASKET' })).toContain('"line":1');
    expect(await text(sessions.folded, { index: 0 })).toContain('"nextCursor":null');
    await expect(text(sessions.image, { line: 1 })).rejects.toMatchObject(withCode('NOT_FOUND'));
  });

  test('sessions.search', async () => {
    await expect
      .poll(async () => ids(await client.sessions.search.query({ query: 'basket' })))
      .toEqual(['checkout']);
  });
});

describe('results', () => {
  test('get runs nothing', async () => {
    const { isComplete, items } = await client.results.get.query(CHECKOUT);
    expect([isComplete, ...new Set(items.map(({ state }) => state))]).toEqual([false, 'idle']);
  });

  test('ensure grades once, and with wait returns the summaries', async () => {
    const fresh = await client.results.ensure.mutate({ ...CHECKOUT, wait: true });
    expect(fresh.evalSummary).toMatchObject({ passCount: 1, failCount: 1 });
    expect(fresh.enrichSummary.results).toMatchObject([{ name: 'size', data: { turns: 1 }, cached: false }]);
    const again = await client.results.ensure.mutate({ ...CHECKOUT, wait: true });
    expect(again.evalSummary.results.map(({ cached }) => cached)).toEqual([true, true]);
  });

  test('rerun runs one item, or all', async () => {
    const cachedAfter = async (item) => {
      const { evalSummary } = await client.results.rerun.mutate({ ...CHECKOUT, item, wait: true });
      return evalSummary.results.map(({ cached }) => cached);
    };
    expect(await cachedAfter({ kind: 'evals', name: 'tools-succeed' })).toEqual([false, true]);
    expect(await cachedAfter(undefined)).toEqual([false, false]);
    await expect(cachedAfter({ kind: 'evals', name: 'size' })).rejects.toMatchObject(withCode('NOT_FOUND'));
  });

  test('rerun does not take a source with no item to mean everything', async () => {
    await expect(client.results.rerun.mutate({ ...CHECKOUT, source: 'session' })).rejects.toThrow(/^item: /);
  });

  test('actions.run is cached unless asked to run again', async () => {
    const run = (rerun) => client.actions.run.mutate({ ...CHECKOUT, name: 'note', rerun });
    expect(await run()).toMatchObject({ status: 'success', output: 'Passed: false', cached: false });
    expect([(await run()).cached, (await run(true)).cached]).toEqual([true, false]);
  });
});

describe('queue', () => {
  test('pause holds jobs, which list shows and cancel removes', async () => {
    await client.queue.pause.mutate();
    const waiting = client.results.ensure.mutate({ ...SEARCH, wait: true });
    await expect.poll(async () => (await client.queue.status.query()).pending).toBe(3);
    const { items } = await client.queue.list.query({ state: 'pending' });
    expect(items).toMatchObject(Array(3).fill({ ...SEARCH, priority: 'high' }));

    await expect(client.queue.cancel.mutate({ jobId: items[0].id })).rejects.toThrow('jobId');
    expect(await client.queue.cancel.mutate({ id: items[0].id })).toEqual({ cancelled: 1 });
    expect(await client.queue.cancel.mutate()).toEqual({ cancelled: 2 });
    expect((await waiting).isComplete).toBe(false);
  });

  test('scan enqueues what is missing, and resume runs it', async () => {
    await client.queue.scan.mutate();
    expect(await client.queue.status.query()).toMatchObject({ pending: 6, processing: 0, isPaused: true });
    await client.queue.resume.mutate();
    await drained();
    const history = await client.queue.list.query({ state: 'processed', search: 'draft' });
    expect(history.items.map(({ outcome }) => outcome).sort()).toEqual(['done', 'error', 'fail']);
  });

  test('errors are grouped, and retryErrors runs them again', async () => {
    expect(await client.queue.errors.query()).toMatchObject([
      { name: 'judged', message: expect.stringContaining('The judge is away'), count: 1 },
    ]);
    shop.box.open('mended');
    expect(await client.queue.retryErrors.mutate()).toEqual({ sessions: 1 });
    await expect.poll(async () => (await client.results.get.query(DRAFT)).evalSummary.passCount).toBe(1);
  });
});

test('alerts.list shows a failed delivery, and redeliver sends it again', async () => {
  const failed = () => client.alerts.list.query({ state: 'failed' });
  await expect.poll(async () => ids(await failed())).toEqual(['draft']);
  const [{ deliveryId }] = (await failed()).items;

  await client.alerts.redeliver.mutate({ deliveryId });
  await expect
    .poll(async () => (await client.alerts.list.query()).items)
    .toContainEqual(expect.objectContaining({ deliveryId, state: 'sent' }));
  await expect(client.alerts.redeliver.mutate({ deliveryId: 'none' })).rejects.toMatchObject(
    withCode('NOT_FOUND'),
  );
});

describe('across sessions', () => {
  const name = 'tools-succeed';

  test('evals.list, trend, failures, flips and compare', async () => {
    const { evals } = client;
    const tally = { name, pass: 1, fail: 2 };
    expect((await evals.list.query()).items).toMatchObject([tally, { name: 'judged', pass: 3 }]);
    expect(await evals.trend.query({ name })).toMatchObject(tally);
    expect((await evals.failures.query({ name })).items).toMatchObject([{ sessionCount: 2 }]);
    expect(await evals.flips.query({ name })).toMatchObject({ wasEdited: false, total: 0 });
    expect((await evals.compare.query({ name, by: 'project' })).groups).toMatchObject([
      { value: 'shop', passRate: 0.5 },
      { value: 'blog', passRate: 0 },
    ]);
  });

  test('sessions.totals and facets', async () => {
    expect(await client.sessions.totals.query()).toMatchObject({ sessionCount: 3, failingCount: 2 });
    expect((await client.sessions.facets.query()).evals).toEqual([name, 'judged']);
  });

  test('views.list, and views.query with a filter of any name', async () => {
    expect((await client.views.list.query()).items).toMatchObject([{ name: 'places' }]);
    const filters = [{ name: '__proto__', oneOf: ['shop'] }];
    await expect
      .poll(() => client.views.query.query({ view: 'places', filters }))
      .toMatchObject({ coverage: { done: 3 }, total: 2, aggregates: [{ rows: [{ sessions: 2 }] }] });
  });
});

test('a deleted session stays, cannot run again, and goes with clearDeleted', async () => {
  rmSync(join(shop.box.projects, 'blog', 'draft.jsonl'));
  await expect.poll(async () => (await client.sessions.get.query(DRAFT)).state).toBe('deleted');
  await expect(client.results.rerun.mutate(DRAFT)).rejects.toMatchObject(withCode('UNPROCESSABLE_CONTENT'));
  expect(await client.sessions.clearDeleted.mutate()).toEqual({ cleared: 1 });
  expect(ids(await client.sessions.list.query())).toEqual(['search', 'checkout']);
});
