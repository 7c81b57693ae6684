import type { Engine } from '@claudeye/engine';
import { initTRPC } from '@trpc/server';
import { toApiError } from './api-error.ts';

export interface Context {
  engine: Engine;
  /** Who is signed in. Null on a server with no users. */
  username: string | null;
}

const t = initTRPC.context<Context>().create({
  // In development mode tRPC sends stacks to the client.
  isDev: false,
  // Pings let both ends notice a connection that died without a word.
  sse: { ping: { enabled: true, intervalMs: 15_000 }, client: { reconnectAfterInactivityMs: 40_000 } },
});

export const router = t.router;

export const procedure = t.procedure.use(async ({ next }) => {
  const result = await next();
  if (!result.ok) throw toApiError(result.error);
  return result;
});
