import { join } from 'node:path';
import type { ScanOptions } from '@claudeye/engine';
import { bannerOf, headlineOf } from '../banner.ts';
import { onStopSignal, STOP_GRACE_MS } from '../exit.ts';
import { distDir, openEngine, printProblems } from '../open-engine.ts';
import type { ServeFlags } from '../program.ts';
import { paint } from '../terminal.ts';
import { usersOf } from '../users.ts';

const BUILT_IN_INTERVAL_SECONDS = 120;

export async function serve(flags: ServeFlags): Promise<void> {
  const users = usersOf(flags.authUser, process.env.CLAUDEYE_AUTH_USERS);
  let stop = async () => {};
  onStopSignal(() => stop(), 0);

  const [engine, { startServer }] = await Promise.all([
    openEngine(flags, 'inherit'),
    import('@claudeye/server'),
  ]);
  const server = await startServer({
    engine,
    host: flags.host,
    port: flags.port,
    users: () => [...users, ...engine.suite.users],
    webDir: join(distDir, 'web'),
    secretFile: join(engine.options.cacheDir, 'claudeye-cookie-secret'),
  }).catch(async (error) => {
    await engine.close(0);
    throw error;
  });
  stop = async () => void (await Promise.all([server.close(), engine.close(STOP_GRACE_MS)]));

  printProblems(engine);
  engine.events.on('reload', () => console.log(paint('dim', 'Reloaded the evals file.')));
  console.log(headlineOf(server.url));
  if (flags.open && process.stdout.isTTY) {
    // With no browser to open, the headline has the address.
    import('open').then(({ default: open }) => open(server.url)).catch(() => {});
  }

  const scanOptions = scanOptionsOf(flags);
  const found = await engine.start(scanOptions, server.url);
  console.log(bannerOf({ engine, flags, scanOptions, found, url: server.url }));
}

/** The built-in checks cost nothing to run, so they grade everything straight away. */
function scanOptionsOf({ evals, queueInterval, maxQueueItems, queueSettle }: ServeFlags): ScanOptions {
  const isAutomatic = !evals && queueInterval === undefined;
  const intervalSeconds = isAutomatic ? BUILT_IN_INTERVAL_SECONDS : queueInterval;
  return {
    intervalMs: intervalSeconds ? intervalSeconds * 1000 : undefined,
    maxJobs: maxQueueItems ?? (evals ? 500 : 0),
    settleMs: queueSettle * 1000,
    gradesOnChange: isAutomatic,
  };
}
