import type { HttpBindings } from '@hono/node-server';
import { TRPCError } from '@trpc/server';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { auth as basicCredentials } from 'hono/utils/basic-auth';
import { z } from 'zod';
import { isApiPath } from '../paths.ts';
import { type Accounts, type Pass, TOKEN_LIFETIME_SECONDS, type User } from './accounts.ts';
import { FailedLogins } from './failed-logins.ts';

export interface AccessEnv {
  Bindings: HttpBindings;
  Variables: { pass: Pass };
}

const credentials = z.object({ username: z.string(), password: z.string() });

/** No `WWW-Authenticate` goes with it, which would make a browser open its own password prompt. */
export const loginRequired = () =>
  new TRPCError({ code: 'UNAUTHORIZED', message: 'Sign in, or send a user and password with HTTP Basic.' });

/** Browsers share cookies between ports, and two servers on one machine must not sign each other out. */
const cookieName = (c: Context<AccessEnv>) => `claudeye_${c.env.incoming.socket.localPort}`;

/** The routes that sign in and out, and the middleware that guards whatever is mounted after it. */
export function createLogin(accounts: Accounts) {
  const failures = new FailedLogins();

  // Synchronous, so that guesses sent in parallel cannot all pass the limit before one is counted.
  function checkPassword(c: Context<AccessEnv>, claimed: User): Pass {
    const address = c.env.incoming.socket.remoteAddress ?? '';
    const wait = failures.secondsToWait(address);
    if (wait > 0) {
      c.header('Retry-After', String(wait));
      throw new TRPCError({
        code: 'TOO_MANY_REQUESTS',
        message: `Too many failed logins. Try again in ${wait} s.`,
      });
    }
    const pass = accounts.byPassword(claimed);
    if (pass) return pass;
    failures.record(address);
    throw new TRPCError({ code: 'UNAUTHORIZED', message: 'Wrong username or password.' });
  }

  function findPass(c: Context<AccessEnv>): Pass | undefined {
    const pass = accounts.withoutLogin() ?? accounts.byToken(getCookie(c, cookieName(c)) ?? '');
    if (pass) return pass;
    const claimed = basicCredentials(c.req.raw);
    return claimed && checkPassword(c, claimed);
  }

  const routes = new Hono<AccessEnv>()
    .post('/login', async (c) => {
      const claimed = credentials.parse(await c.req.json().catch(() => undefined));
      const { username } = checkPassword(c, claimed);
      setCookie(c, cookieName(c), accounts.issueToken(claimed), {
        httpOnly: true,
        // Strict would show the login page to someone who follows an alert's link.
        sameSite: 'Lax',
        // The server speaks plain HTTP, so only the page's origin tells that a proxy added TLS.
        secure: c.req.header('origin')?.startsWith('https:'),
        maxAge: TOKEN_LIFETIME_SECONDS,
      });
      return c.json({ username });
    })
    .post('/logout', (c) => {
      deleteCookie(c, cookieName(c));
      return c.json({ username: null });
    });

  const required: MiddlewareHandler<AccessEnv> = async (c, next) => {
    const pass = findPass(c);
    if (pass) {
      c.set('pass', pass);
      return next();
    }
    if (c.req.method !== 'GET' || isApiPath(c.req.path)) throw loginRequired();
    const { pathname, search } = new URL(c.req.url);
    // A path that starts with two slashes would name another host.
    return c.redirect(`/login?next=${encodeURIComponent(pathname.replace(/^\/+/, '/') + search)}`);
  };

  return { routes, required };
}
