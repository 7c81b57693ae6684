import type { Engine } from '@claudeye/engine';
import { initTRPC } from '@trpc/server';
import type { Pass } from './access/accounts.ts';
import { toApiError } from './api-error.ts';
import type { Feed } from './live/feed.ts';

export interface Context {
  engine: Engine;
  feed: Feed;
  pass: Pass;
}

const t = initTRPC.context<Context>().create({
  // In development mode tRPC sends stacks to the client.
  isDev: false,
  // Pings let both ends notice a connection that died without a word.
  sse: { ping: { enabled: true, intervalMs: 15_000 }, client: { reconnectAfterInactivityMs: 40_000 } },
  // They also keep a client or a proxy from giving up on a mutation that waits for slow evals.
  jsonl: { pingMs: 15_000 },
});

export const router = t.router;

export const procedure = t.procedure.use(async ({ next }) => {
  const result = await next();
  if (!result.ok) throw toApiError(result.error);
  return result;
});
