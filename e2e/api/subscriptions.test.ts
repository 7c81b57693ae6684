import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../dist/client.js';
import { CHECKOUT, follow, openShop, SEARCH, type Shop } from './shop.ts';

const ALL = { all: true, sessions: [] };

let shop: Shop;
beforeAll(async () => {
  shop = await openShop();
});
afterAll(() => shop.close());

/** Follows a subscription, from its opening event on. */
async function opened(procedure, input) {
  const stream = follow(procedure, input);
  await expect.poll(() => stream.events).not.toHaveLength(0);
  return stream;
}

const named = (events) => events.flatMap(({ sessions }) => sessions);

test('queue.onProgress opens with the status and follows it', async () => {
  const { queue, results } = shop.client;
  const { events } = await opened(queue.onProgress);
  expect(events[0]).toMatchObject({ pending: 0, processing: 0 });

  await queue.pause.mutate();
  await results.rerun.mutate(CHECKOUT);
  await expect.poll(() => events.at(-1)).toMatchObject({ pending: 3, isPaused: true });
  await queue.resume.mutate();
  await expect.poll(() => events.at(-1)).toMatchObject({ pending: 0, processing: 0, done: 3 });
});

test('sessions.onChange names the sessions with new results, or only the one asked for', async () => {
  const { sessions, results } = shop.client;
  const every = await opened(sessions.onChange);
  const one = await opened(sessions.onChange, SEARCH);
  expect([every.events[0], one.events[0]]).toEqual([ALL, ALL]);

  await results.rerun.mutate({ ...CHECKOUT, wait: true });
  await results.rerun.mutate({ ...SEARCH, wait: true });
  const regraded = (session) => expect.objectContaining({ ...session, results: true });
  await expect
    .poll(() => named(every.events))
    .toEqual(expect.arrayContaining([CHECKOUT, SEARCH].map(regraded)));
  await expect.poll(() => named(one.events)).toContainEqual(regraded(SEARCH));
  expect(named(one.events)).not.toContainEqual(expect.objectContaining(CHECKOUT));
});

test('sessions.onChange tells of a new transcript and of its growth, with no scanner', async () => {
  const ref = { projectName: 'shop', sessionId: 'live' };
  const { events } = await opened(shop.client.sessions.onChange, ref);
  const { grow } = shop.box.session('live', undefined, ref);
  const grown = expect.objectContaining({ ...ref, transcript: true });
  await expect.poll(() => named(events.splice(0))).toContainEqual(grown);
  grow();
  await expect.poll(() => named(events)).toContainEqual(grown);
});

test('live.onUpdate carries both on one connection', async () => {
  const { events } = await opened(shop.client.live.onUpdate);
  expect(events.shift()).toEqual({ queue: expect.objectContaining({ pending: 0 }), changes: ALL });
  await shop.client.results.rerun.mutate({ ...CHECKOUT, wait: true });
  await expect.poll(() => events.some(({ queue }) => queue?.done === 3)).toBe(true);
  await expect
    .poll(() => named(events.flatMap(({ changes }) => changes ?? [])))
    .toContainEqual(expect.objectContaining(CHECKOUT));
});

test('a client catches up after a dropped connection, and after a proxy has answered 502', async () => {
  let refusals = 0;
  const proxy = createServer((incoming, outgoing) => {
    if (refusals-- > 0) return outgoing.writeHead(502).end();
    const upstream = request(shop.url + incoming.url, (response) => {
      response.pipe(outgoing.writeHead(response.statusCode, response.headers));
    });
    outgoing.on('close', () => upstream.destroy());
    upstream.on('error', () => outgoing.destroy()).end();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close().closeAllConnections());
  const { events } = await opened(
    createClient({ url: `http://127.0.0.1:${proxy.address().port}` }).live.onUpdate,
  );

  refusals = 1;
  proxy.closeAllConnections();
  await shop.client.queue.pause.mutate();
  await expect.poll(() => events.at(-1)).toMatchObject({ queue: { isPaused: true }, changes: ALL });
  expect(refusals).toBe(-1);
});

test('a client catches up after a restart', async () => {
  await shop.client.queue.pause.mutate();
  const progress = await opened(shop.client.queue.onProgress);
  const changes = await opened(shop.client.sessions.onChange, CHECKOUT);
  await shop.restart();

  await expect.poll(() => progress.events.at(-1).isPaused).toBe(false);
  await expect.poll(() => changes.events.filter(({ all }) => all).length).toBeGreaterThan(1);
  await shop.client.results.rerun.mutate(CHECKOUT);
  await expect.poll(() => named(changes.events)).toContainEqual(expect.objectContaining({ results: true }));
});
