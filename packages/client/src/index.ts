import type { AppRouter } from '@claudeye/server';
import {
  createTRPCClient,
  httpBatchStreamLink,
  httpSubscriptionLink,
  retryLink,
  splitLink,
} from '@trpc/client';
import { ErrorEvent, EventSource } from 'eventsource';
import type { Client } from './client.ts';

export type * from './client.ts';
export type { Inputs, Outputs } from './procedures.ts';

export interface ClientOptions {
  /** The address that the server printed, such as `http://localhost:8020`. */
  url: string | URL;
  /** Needed when the server has users. Sent with HTTP Basic. */
  auth?: { username: string; password: string };
}

const RECONNECT_DELAY_MS = 1000;

/**
 * A typed client for a running Claudeye server. Its subscriptions reconnect until they are ended or refused.
 *
 * @example
 * const client = createClient({ url: 'http://localhost:8020' });
 * const { pending } = await client.queue.status.query();
 */
export function createClient({ url, auth }: ClientOptions): Client {
  const endpoint = trpcEndpoint(url);
  const headers: Record<string, string> = auth
    ? { authorization: `Basic ${Buffer.from(`${auth.username}:${auth.password}`).toString('base64')}` }
    : {};

  const subscriptions = [
    // An EventSource reconnects after a lost connection, but gives up on a proxy's 502 during a restart.
    retryLink<AppRouter>({
      retry: ({ error }) => error.cause instanceof ErrorEvent && (error.cause.code ?? 0) >= 500,
      retryDelayMs: () => RECONNECT_DELAY_MS,
    }),
    httpSubscriptionLink({
      url: endpoint,
      EventSource,
      eventSourceOptions: {
        fetch: (input, init) => fetch(input, { ...init, headers: { ...init.headers, ...headers } }),
      },
    }),
  ];
  // Streamed, so that a call with `wait: true` holds up no other and outlasts fetch's five-minute limit.
  const calls = httpBatchStreamLink({ url: endpoint, headers, methodOverride: 'POST', maxItems: 100 });

  return createTRPCClient<AppRouter>({
    links: [
      splitLink({ condition: ({ type }) => type === 'subscription', true: subscriptions, false: calls }),
    ],
  });
}

function trpcEndpoint(url: string | URL): string {
  const address = URL.parse(String(url));
  if (!address?.protocol.startsWith('http')) {
    throw new TypeError(`url must be an address such as http://localhost:8020, but is "${url}".`);
  }
  return `${address.origin}${address.pathname.replace(/(\/trpc)?\/?$/, '')}/trpc`;
}
