import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import watcher from '@parcel/watcher';
import getPort from 'get-port';
import { createServer } from 'vite';
import { ROOT } from '../setup/shell.js';

const SERVER_SOURCES = ['apps/cli', 'apps/server', 'packages'];
const NOT_SOURCES = ['**/node_modules/**', '**/.turbo/**', '**/*.test.ts'];

const flags = process.argv.slice(2);
const { values } = parseArgs({
  strict: false,
  options: { port: { type: 'string' }, 'projects-path': { type: 'string', short: 'p' } },
});
// Chosen once, because Vite has to find the server again after each restart.
const port = values.port ?? (await getPort({ port: 8020 }));
const serverArgs = [
  ...[join(ROOT, 'bin/claudeye.js'), '--no-open', '--port', String(port)],
  ...(values['projects-path'] ? [] : ['--demo']),
  ...flags,
];

/** The build, and then the server. */
let running: { child: ChildProcess; exited: Promise<unknown[]> } | undefined;

function node(args: string[], cwd: string) {
  const child = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'inherit', 'inherit'] });
  running = { child, exited: once(child, 'exit') };
  return running.exited;
}

async function stopRunning(): Promise<void> {
  running?.child.kill();
  await running?.exited;
}

/** Counts saves and signals. Each one makes a restart that is under way give up. */
let turn = 0;

async function restart(): Promise<void> {
  const ownTurn = ++turn;
  await stopRunning();
  if (turn !== ownTurn) return;
  const [code] = await node(['--import', 'tsx', 'apps/cli/build.ts'], ROOT);
  if (turn === ownTurn && code === 0) void node(serverArgs, process.env.INIT_CWD ?? '.');
}

process.env.CLAUDEYE_SERVER_URL = `http://localhost:${port}`;
const vite = await createServer({ root: join(ROOT, 'apps/web'), clearScreen: false });
await vite.listen();
console.log(`The dashboard, with hot reload: ${vite.resolvedUrls?.local[0]}`);

const watchers = await Promise.all(
  SERVER_SOURCES.map((dir) =>
    watcher.subscribe(join(ROOT, dir), () => void restart(), { ignore: NOT_SOURCES }),
  ),
);

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  // Vite's own handler would exit before the server has stopped.
  process.removeAllListeners(signal).on(signal, async () => {
    turn++;
    await Promise.all([stopRunning(), vite.close(), ...watchers.map((watch) => watch.unsubscribe())]);
    process.exit(0);
  });
}

await restart();
