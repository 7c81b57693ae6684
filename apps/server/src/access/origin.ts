import { TRPCError } from '@trpc/server';
import type { HonoRequest, MiddlewareHandler } from 'hono';
import { isApiPath } from '../paths.ts';
import { isLoopback } from './loopback.ts';

/** Stops DNS rebinding, where a web page points its own name at 127.0.0.1 and so becomes our origin. */
export const loopbackHostOnly: MiddlewareHandler = (c, next) => {
  if (isLoopback(new URL(c.req.url).hostname)) return next();
  throw new TRPCError({
    code: 'FORBIDDEN',
    message:
      'This server answers only to localhost. To reach it by another name, pass --host and --auth-user.',
  });
};

export const sameOriginOnly: MiddlewareHandler = (c, next) => {
  if (isSameOrigin(c.req) || isLinkToPage(c.req)) return next();
  throw new TRPCError({ code: 'FORBIDDEN', message: 'Requests from another origin are refused.' });
};

function isSameOrigin(request: HonoRequest): boolean {
  // The browser's own verdict stays right behind a proxy that rewrites Host, such as Vite's.
  const site = request.header('sec-fetch-site');
  if (site === 'same-origin') return true;
  if (site !== undefined && site !== 'none') return false;

  // Browsers leave that header out over plain HTTP to another machine, and scripts send neither.
  const origin = request.header('origin');
  return origin === undefined || URL.parse(origin)?.host === new URL(request.url).host;
}

/** An alert's link, clicked in a chat or a mail, has to open. The site that links cannot read the page. */
function isLinkToPage(request: HonoRequest): boolean {
  return (
    request.method === 'GET' && request.header('sec-fetch-dest') === 'document' && !isApiPath(request.path)
  );
}
