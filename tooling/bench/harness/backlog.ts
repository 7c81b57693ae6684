import type { Server } from './server.ts';
import { until } from './timing.ts';
import type { Workspace } from './workspace.ts';

/**
 * Takes `count` measurements that each began while a backlog drained. Whenever it runs out, an eval that reads
 * the entries is edited and every session is scanned again.
 */
export async function duringBacklog<T>(
  workspace: Workspace,
  { client, isBusy }: Server,
  count: number,
  measure: (round: number) => Promise<T>,
): Promise<T[]> {
  const status = () => client.queue.status.query();
  const results: T[] = [];
  while (results.length < count) {
    const { pending, evalsLoadedAt } = await status();
    if (pending > 0) {
      results.push(await measure(results.length));
    } else if (!(await isBusy())) {
      workspace.edit('ERROR_LIMIT');
      await until('the reload', async () => (await status()).evalsLoadedAt !== evalsLoadedAt);
      // It answers only when the last job is enqueued, which may be after the server is stopped.
      client.queue.scan.mutate().catch(() => {});
    }
  }
  return results;
}
