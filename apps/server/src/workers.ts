import { finished, Readable } from 'node:stream';
import type { Engine } from '@claudeye/engine';
import { TRPCError } from '@trpc/server';
import { type Context, Hono } from 'hono';
import type { AccessEnv } from './access/login.ts';

/** What `claudeye worker` calls, behind the same access as the procedures. */
export function workers({ remote }: Engine): Hono<AccessEnv> {
  const routes = new Hono<AccessEnv>();
  if (!remote) {
    return routes.all('*', () => {
      throw new TRPCError({
        code: 'NOT_FOUND',
        message: 'It was started without --redis, so it takes no workers.',
      });
    });
  }
  return routes
    .post('/attend', async (c) => {
      const notices = await remote.attend(await c.req.json().catch(() => undefined));
      if (!notices) throw new TRPCError({ code: 'SERVICE_UNAVAILABLE', message: 'It is waiting for Redis.' });
      // The header tells nginx to pass each line on at once.
      return send(c, notices, { 'Content-Type': 'application/jsonl', 'X-Accel-Buffering': 'no' });
    })
    .get('/pinned/:contentHash/:position', async (c) => {
      const { contentHash, position } = c.req.param();
      const bytes = await remote.readPinned(contentHash, Number(position));
      return send(c, bytes, { 'Content-Type': 'application/octet-stream' });
    })
    .all('*', (c) => c.notFound());
}

/** The stream ends with the response, even if the caller left before it began. */
function send(c: Context<AccessEnv>, stream: Readable, headers: Record<string, string>): Response {
  finished(c.env.outgoing, () => stream.destroy());
  return c.body(Readable.toWeb(stream) as ReadableStream, 200, headers);
}
