import type { Engine } from '@claudeye/engine';
import { getTRPCErrorShape, TRPCError } from '@trpc/server';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Accounts } from './access/accounts.ts';
import { securityHeaders } from './access/headers.ts';
import { type AccessEnv, createLogin } from './access/login.ts';
import { loopbackHostOnly, sameOriginOnly } from './access/origin.ts';
import { toApiError } from './api-error.ts';
import { dashboard } from './dashboard.ts';
import { downloads } from './downloads.ts';
import type { Feed } from './live/feed.ts';
import { DOWNLOAD_PATH, TRPC_PATH, WORKERS_PATH } from './paths.ts';
import { appRouter } from './router.ts';
import { workers } from './workers.ts';

interface AppParts {
  engine: Engine;
  feed: Feed;
  accounts: Accounts;
  isPublic: boolean;
  webDir: string;
}

const smallBodiesOnly = bodyLimit({
  maxSize: 1024 * 1024,
  onError: () => {
    throw new TRPCError({ code: 'PAYLOAD_TOO_LARGE', message: 'The request body is over 1 MB.' });
  },
});

/** Every route, in the order that a request meets them. */
export function createHttpApp({ engine, feed, accounts, isPublic, webDir }: AppParts) {
  const app = new Hono<AccessEnv>();
  const login = createLogin(accounts);
  const { files, page } = dashboard(webDir);

  app.use(securityHeaders, (c, next) => {
    // Transcripts must not stay behind in a browser's or a proxy's cache. A route's own header wins.
    c.env.outgoing.setHeader('Cache-Control', 'no-store');
    return next();
  });
  if (!isPublic) app.use(loopbackHostOnly);
  app.use(sameOriginOnly, smallBodiesOnly);

  app.get('/healthz', (c) => c.json({ ok: true }));
  app.get('/login', page);
  app.route('/', login.routes);
  app.route('/', files);

  app.use(login.required);

  app.all(`${TRPC_PATH}/*`, (c) =>
    fetchRequestHandler({
      endpoint: TRPC_PATH,
      req: c.req.raw,
      router: appRouter,
      createContext: () => ({ engine, feed, pass: c.var.pass }),
      // A query whose input is too long for a URL can be posted.
      allowMethodOverride: true,
      onError: ({ error }) => logIfUnexpected(error),
    }),
  );
  app.route(DOWNLOAD_PATH, downloads(engine));
  app.all(`${DOWNLOAD_PATH}/*`, (c) => c.notFound());
  app.route(WORKERS_PATH, workers(engine));
  app.get('*', page);

  app.notFound((c) => {
    throw new TRPCError({ code: 'NOT_FOUND', message: `Nothing answers ${c.req.method} ${c.req.path}.` });
  });
  // Refusals have tRPC's shape too, so that a client reads every error in one way.
  app.onError((thrown, c) => {
    const error = toApiError(thrown);
    logIfUnexpected(error);
    const shape = getTRPCErrorShape({
      config: appRouter._def._config,
      error,
      type: 'unknown',
      path: undefined,
      input: undefined,
      ctx: undefined,
    });
    return c.json({ error: shape }, shape.data.httpStatus as ContentfulStatusCode);
  });
  return app;
}

/** The client gets no stack, so the console has to. */
function logIfUnexpected(error: TRPCError): void {
  if (error.code === 'INTERNAL_SERVER_ERROR') console.error(error.cause ?? error);
}
