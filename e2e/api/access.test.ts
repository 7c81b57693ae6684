import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { downloads } from '../../apps/server/src/downloads.ts';
import { appRouter } from '../../apps/server/src/router.ts';
import { createClient } from '../../dist/client.js';
import { ADA, AS_ADA, CHECKOUT, EVALS, follow, openShop, post, type Shop } from './shop.ts';

const PROCEDURES = Object.entries(appRouter._def.procedures);

/** Every route that gives or changes data, taken from the server so that a new one cannot be forgotten. */
const GUARDED = [
  ...PROCEDURES.map(([name, { _def }]) => ({
    method: _def.type === 'mutation' ? 'POST' : 'GET',
    path: `/trpc/${name}`,
  })),
  ...downloads({}).routes.map(({ method, path }) => ({ method, path: `/download${path}` })),
];

/** Through `node:http`, since fetch does not let a caller set Host or Sec-Fetch headers freely. */
function statusOf(url, { method = 'GET', path }, headers = {}) {
  return new Promise((resolve, reject) => {
    request(
      url + path,
      { method, headers: { 'content-type': 'application/json', ...headers } },
      (response) => {
        resolve(response.statusCode);
        response.destroy();
      },
    )
      .on('error', reject)
      .end();
  });
}

async function expectEveryRoute(url, headers, status) {
  const statuses = await Promise.all(
    GUARDED.map(async (route) => [route.path, await statusOf(url, route, headers)]),
  );
  expect(statuses).toEqual(GUARDED.map(({ path }) => [path, status]));
}

const basic = ({ username, password }) => ({
  authorization: `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`,
});

/** The cookie, as a browser would send it back. */
const signIn = async (url, user) =>
  (await post(`${url}/login`, user)).headers.get('set-cookie').split(';')[0];

const STATUS = { path: '/trpc/queue.status' };

test('the list of guarded routes has procedures, streams and downloads', () => {
  expect(GUARDED.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['/trpc/results.rerun', '/trpc/queue.onProgress', '/download/sessions.csv']),
  );
});

describe('with no users', () => {
  let shop: Shop;
  beforeAll(async () => {
    shop = await openShop();
  });
  afterAll(() => shop.close());

  test('no login is needed', async () => {
    expect(await shop.client.auth.me.query()).toEqual({ username: null });
  });

  test('a foreign Host is refused', async () => {
    await expectEveryRoute(shop.url, { host: 'rebound.example' }, 403);
    expect(await statusOf(shop.url, { path: '/' }, { host: 'localhost.rebound.example' })).toBe(403);
  });

  test.each([
    { origin: 'https://foreign.example' },
    { origin: 'http://localhost:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
    { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' },
  ])('a request with %o is refused', (headers) => expectEveryRoute(shop.url, headers, 403));

  test('its own page, a link from elsewhere and a proxy in front are answered', async () => {
    const proxied = { origin: 'http://localhost:5173' };
    const link = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' };
    expect(await statusOf(shop.url, STATUS, { origin: shop.url })).toBe(200);
    expect(await statusOf(shop.url, STATUS, { ...proxied, host: 'localhost:5173' })).toBe(200);
    expect(await statusOf(shop.url, STATUS, { ...proxied, 'sec-fetch-site': 'same-origin' })).toBe(200);
    expect(await statusOf(shop.url, { path: '/project/shop/session/checkout' }, link)).toBe(200);
  });

  test('a name that points outside the projects directory is refused', async () => {
    const transcript = readFileSync(join(shop.box.projects, 'shop', 'checkout.jsonl'));
    writeFileSync(join(shop.box.projects, '..', 'outside.jsonl'), transcript);
    const transcriptUrl = (session) => `${shop.url}/download/transcript?${new URLSearchParams(session)}`;
    const takingSessions = PROCEDURES.filter(([, { _def }]) => _def.inputs[0]?.shape?.sessionId);
    expect(takingSessions.length).toBeGreaterThan(10);

    for (const outside of [
      { projectName: '..', sessionId: 'outside' },
      { projectName: 'shop/../..', sessionId: 'outside' },
      { projectName: 'shop', sessionId: '../../outside' },
      { projectName: 'shop', sessionId: join(shop.box.projects, '..', 'outside') },
      { projectName: 'shop', sessionId: 'checkout.jsonl\0' },
    ]) {
      for (const [name] of takingSessions) {
        const { error } = await (await post(`${shop.url}/trpc/${name}`, outside)).json();
        expect(error.message, name).toContain('Expected a name, received a path');
      }
      expect((await fetch(transcriptUrl(outside))).status).toBe(400);
    }
    expect((await fetch(transcriptUrl(CHECKOUT))).status).toBe(200);
  });

  test('a body over the limit is refused, with or without its length', async () => {
    const body = JSON.stringify({ padding: 'x'.repeat(1024 * 1024) });
    for (const sent of [body, new Blob([body]).stream()]) {
      const response = await fetch(`${shop.url}/trpc/queue.scan`, {
        method: 'POST',
        body: sent,
        duplex: 'half',
      });
      expect(response.status).toBe(413);
    }
  });
});

describe('with a user', () => {
  let shop: Shop;
  beforeAll(async () => {
    shop = await openShop(AS_ADA);
  });
  afterAll(() => shop.close());

  test('every procedure, stream and download needs a login', async () => {
    const cookie = await signIn(shop.url, ADA);
    await expectEveryRoute(shop.url, {}, 401);
    await expectEveryRoute(shop.url, { cookie: cookie.replace('=', '=9') }, 401);
  });

  test('a refusal opens no prompt in a browser, and a client can read it', async () => {
    expect((await fetch(shop.url + STATUS.path)).headers.has('www-authenticate')).toBe(false);
    const stranger = createClient({ url: shop.url });
    await expect(stranger.queue.status.query()).rejects.toMatchObject({ data: { code: 'UNAUTHORIZED' } });
    const stream = follow(stranger.queue.onProgress);
    await expect.poll(() => stream.error?.message).toContain('401');
  });

  test('a page redirects to the login, which loads with its assets', async () => {
    const page = await fetch(`${shop.url}/project/shop?sort=worst`);
    expect(page.url).toBe(`${shop.url}/login?next=%2Fproject%2Fshop%3Fsort%3Dworst`);
    const [script] = /\/assets\/[^"]+\.js/.exec(await page.text());
    expect(await statusOf(shop.url, { path: script })).toBe(200);
    expect(await statusOf(shop.url, { path: '/' })).toBe(302);
    expect((await fetch(`${shop.url}//foreign.example`)).url).toBe(
      `${shop.url}/login?next=%2Fforeign.example`,
    );
  });

  test('/healthz needs none', async () => {
    expect(await (await fetch(`${shop.url}/healthz`)).json()).toEqual({ ok: true });
  });

  test('Basic opens procedures, streams and downloads', async () => {
    expect(await shop.client.auth.me.query()).toEqual({ username: 'ada' });
    const stream = follow(shop.client.queue.onProgress);
    await expect.poll(() => stream.events).not.toHaveLength(0);
    expect(await statusOf(shop.url, { path: '/download/sessions.csv' }, basic(ADA))).toBe(200);
  });

  test('signing in sets the cookie, and signing out removes it', async () => {
    expect((await post(`${shop.url}/login`, { ...ADA, password: 'wrong' })).status).toBe(401);
    expect((await post(`${shop.url}/login`, { username: 'ada' })).status).toBe(400);
    expect((await post(`${shop.url}/login`, ADA, { origin: 'https://foreign.example' })).status).toBe(403);
    expect((await post(`${shop.url}/login`, ADA)).headers.get('set-cookie')).toMatch(
      /^claudeye_\d+=[\w.]+; Max-Age=86400; Path=\/; HttpOnly; SameSite=Lax$/,
    );
    expect((await post(`${shop.url}/logout`)).headers.get('set-cookie')).toMatch(/^claudeye_\d+=; Max-Age=0/);
  });

  test('a cookie outlives a restart', async () => {
    const cookie = await signIn(shop.url, ADA);
    await shop.restart();
    expect(await statusOf(shop.url, STATUS, { cookie })).toBe(200);
  });

  // Last, since it blocks this address for a minute.
  test('wrong passwords are limited, by the form and by Basic together', async () => {
    const cookie = await signIn(shop.url, ADA);
    const wrong = { ...ADA, password: 'wrong' };
    const guesses = Array.from({ length: 15 }, () => [
      post(`${shop.url}/login`, wrong).then(({ status }) => status),
      statusOf(shop.url, STATUS, basic(wrong)),
    ]);
    const statuses = await Promise.all(guesses.flat());
    expect(statuses.sort()).toEqual([...Array(10).fill(401), ...Array(20).fill(429)]);

    const right = await post(`${shop.url}/login`, ADA);
    expect(right.status).toBe(429);
    expect(Number(right.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await statusOf(shop.url, STATUS, basic(ADA))).toBe(429);
    expect(await statusOf(shop.url, STATUS, { cookie })).toBe(200);
  });
});

test('a public server follows the users of its evals file, and never becomes open', async () => {
  const withUsers = (...users) => EVALS + (users.length ? `app.auth(${JSON.stringify({ users })});` : '');
  const shop = await openShop({ args: ['--host', '0.0.0.0'], evals: withUsers(ADA), auth: ADA });
  onTestFinished(shop.close);
  const cookie = await signIn(shop.url, ADA);
  expect(await statusOf(shop.url, STATUS, { cookie, host: 'claudeye.example' })).toBe(200);
  const stream = follow(shop.client.queue.onProgress);
  await expect.poll(() => stream.events).not.toHaveLength(0);

  const renewed = { ...ADA, password: 'renewed' };
  shop.box.evals(withUsers(renewed));
  await expect.poll(() => statusOf(shop.url, STATUS, { cookie })).toBe(401);
  await expect.poll(() => stream.error?.data.code).toBe('UNAUTHORIZED');

  const renewedCookie = await signIn(shop.url, renewed);
  shop.box.evals(withUsers());
  await expect.poll(() => statusOf(shop.url, STATUS, { cookie: renewedCookie })).toBe(401);
  await expectEveryRoute(shop.url, {}, 401);
});
