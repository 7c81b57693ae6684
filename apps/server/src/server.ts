import { isIPv6 } from 'node:net';
import type { Engine } from '@claudeye/engine';
import { getRequestListener } from '@hono/node-server';
import { Accounts, type User } from './access/accounts.ts';
import { isLoopback, withoutBrackets } from './access/loopback.ts';
import { loadSecret } from './access/secret.ts';
import { createHttpApp } from './app.ts';
import { listen } from './listen.ts';
import { Feed } from './live/feed.ts';
import { StartError } from './start-error.ts';

export interface ServerOptions {
  engine: Engine;
  host: string;
  /** Undefined takes 8020 or the next free port, and 0 takes any. */
  port: number | undefined;
  /** Called for each request, since reloading the evals file can change the users. */
  users: () => readonly User[];
  /** The built dashboard. */
  webDir: string;
  /** Where the key that signs cookies is kept. It is created when missing. */
  secretFile: string;
}

export interface RunningServer {
  /** With no slash at the end. */
  url: string;
  close(): Promise<void>;
}

/** Serves the API and the dashboard. Throws a `StartError` for what the user can put right. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { engine, users, webDir } = options;
  const host = withoutBrackets(options.host).toLowerCase();
  const isPublic = !isLoopback(host);
  if (isPublic && users().length === 0) {
    throw new StartError(
      `--host ${host} lets other machines read your transcripts, so it needs a login. Add --auth-user user:password.`,
    );
  }

  const accounts = new Accounts({ users, isPublic, secret: loadSecret(options.secretFile) });
  const feed = new Feed(engine);
  const app = createHttpApp({ engine, feed, accounts, isPublic, webDir });
  const { port, close } = await listen(getRequestListener(app.fetch), host, options.port);
  return { url: `http://${hostInUrl(host)}:${port}`, close };
}

function hostInUrl(host: string): string {
  if (host === '0.0.0.0' || host === '::') return 'localhost';
  return isIPv6(host) ? `[${host}]` : host;
}
