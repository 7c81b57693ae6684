import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CHECKOUT, openShop, post, type Shop } from './shop.ts';

let shop: Shop;
beforeAll(async () => {
  shop = await openShop();
});
afterAll(() => shop.close());

const query = (name, input) =>
  fetch(`${shop.url}/trpc/${name}?input=${encodeURIComponent(JSON.stringify(input))}`);

describe('without the client', () => {
  test('a query is a GET and a mutation a POST of plain JSON', async () => {
    const session = await query('sessions.get', CHECKOUT);
    expect(session.headers.get('cache-control')).toBe('no-store');
    expect((await session.json()).result.data.title).toBe('Fix the checkout');
    const graded = await post(`${shop.url}/trpc/results.ensure`, { ...CHECKOUT, wait: true });
    expect((await graded.json()).result.data.evalSummary.failCount).toBe(1);
  });

  test('a mutation cannot be made with a GET', async () => {
    expect((await fetch(`${shop.url}/trpc/queue.pause`)).status).toBe(405);
  });

  test.each([
    ['sessions.get', { projectName: 'shop' }, 400, /^sessionId: .*expected string/],
    ['sessions.list', { limit: 0, sort: 'best' }, 400, /^sort: .*"newest".*; limit: /],
    ['sessions.get', { ...CHECKOUT, sessionId: '__proto__' }, 404, /^There is no session .*__proto__/],
    ['sessions.nothing', {}, 404, /sessions\.nothing/],
  ])('%s with %o is a %i of one line, with no stack', async (name, input, status, message) => {
    const response = await query(name, input);
    const { error } = await response.json();
    expect(response.status).toBe(status);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain('\n');
    expect(error.data).toEqual({ code: expect.any(String), httpStatus: status, path: name });
  });
});

describe('the dashboard', () => {
  test.each(['/', '/queue', '/project/my.app', '/project/a%2Fb%25/session/notes.v2.js'])(
    'is served at %s under a strict policy',
    async (path) => {
      const { headers, status } = await fetch(shop.url + path);
      expect([status, headers.get('content-type')]).toEqual([200, 'text/html; charset=utf-8']);
      expect(headers.get('cache-control')).toBe('no-store');
      expect(headers.get('content-security-policy')).toMatch(/default-src 'none'.*img-src 'self' data:;/);
      expect(headers.get('content-security-policy')).not.toContain('unsafe');
    },
  );

  test('has assets that are compressed and cached for good', async () => {
    const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(shop.url)).text());
    const { headers } = await fetch(shop.url + script);
    expect(headers.get('content-encoding')).toBe('gzip');
    expect(headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
  });

  test.each(['/assets/gone.js', '/assets/..%2F..%2Fcli.js', '/download/nothing'])(
    'does not stand in for %s',
    async (path) => {
      const { headers, status } = await fetch(shop.url + path);
      expect([status, headers.get('cache-control')]).toEqual([404, 'no-store']);
    },
  );
});
