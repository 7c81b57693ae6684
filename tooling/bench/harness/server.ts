import { createClient } from '@claudeye/client';
import type { Command } from './command.ts';
import { until } from './timing.ts';

/** Grades everything at start. */
export const SCANNING = ['--queue-interval', '3600', '--max-queue-items', '0'];

/** Waits until the command listens, and adds the means to talk to it. */
export async function connect(command: Command) {
  const address = () => /listening on (http\S+)/.exec(command.stdout)?.[1];
  await until('the server', () => command.assertRunning() ?? address(), 2);
  const url = address() ?? '';
  const client = createClient({ url });

  async function isBusy() {
    const { scanner, pending, processing, pendingAlerts } = await client.queue.status.query();
    return scanner.isScanning || pending + processing + pendingAlerts > 0;
  }

  /** Resolves when nothing is left to grade, send or index. */
  async function rest() {
    const isSearchable = async () => {
      const { indexed, total } = (await client.sessions.list.query({ limit: 1 })).searchIndex;
      return indexed === total;
    };
    await until('the server to rest', async () => !(await isBusy()) && isSearchable(), 250);
  }

  return Object.assign(command, { url, client, isBusy, rest });
}

export type Server = Awaited<ReturnType<typeof connect>>;
