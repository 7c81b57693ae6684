import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StartError } from './start-error.ts';

const DEFAULT_PORT = 8020;
const PORTS_TO_TRY = 100;

export interface Listening {
  port: number;
  /** Drops open connections too, since a subscription never ends by itself. */
  close(): Promise<void>;
}

/** With no port, takes the default or the next free one. Port 0 is any. */
export async function listen(
  handler: RequestListener,
  host: string,
  port: number | undefined,
): Promise<Listening> {
  for (let attempt = 0; attempt < PORTS_TO_TRY; attempt++) {
    try {
      return await listenOnPort(handler, host, port ?? DEFAULT_PORT + attempt);
    } catch (cause) {
      if (codeOf(cause) !== 'EADDRINUSE' || port) throw new StartError(explain(cause, host, port), { cause });
    }
  }
  throw new StartError(
    `The ${PORTS_TO_TRY} ports from ${DEFAULT_PORT} on are in use. Pass a free one with --port.`,
  );
}

async function listenOnPort(handler: RequestListener, host: string, wantedPort: number): Promise<Listening> {
  const servers: Server[] = [];
  const close = async () => {
    await Promise.all(servers.map(shut));
  };
  async function bind(address: string, port: number): Promise<number> {
    const server = createServer(handler).listen(port, address);
    await once(server, 'listening');
    servers.push(server);
    return (server.address() as AddressInfo).port;
  }

  if (host !== 'localhost') return { port: await bind(host, wantedPort), close };

  // Clients resolve localhost to either address, so the port is ours only if it is free on both.
  const port = await bind('127.0.0.1', wantedPort);
  await bind('::1', port).catch(async (error) => {
    // Any other failure means that this machine has no IPv6.
    if (codeOf(error) !== 'EADDRINUSE') return;
    await close();
    throw error;
  });
  return { port, close };
}

function shut(server: Server): Promise<unknown> {
  return new Promise((resolve) => server.close(resolve).closeAllConnections());
}

const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? error.code : undefined);

function explain(error: unknown, host: string, port = DEFAULT_PORT): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Pass another --port, or leave it out to take a free one.`;
    case 'EACCES':
      return `Port ${port} needs privileges that this user lacks. Pass another --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `--host ${host} is not an address of this machine.`;
    default:
      return `Cannot listen on --host ${host} and --port ${port} (${String(error)}).`;
  }
}
