import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const BIN_DIR = join(ROOT, 'node_modules', '.bin');

/** npm hands its own flags down to scripts, where they would steer the pnpm that we start. */
const NPM_FLAG = /^npm_config_(global|prefix|location|omit|production|dry_run|package|call)$/i;

/**
 * Runs a command line of ours in the repository's root, with the installed tools on PATH.
 * Through a shell, because on Windows those tools are batch files.
 *
 * @param {string} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function shell(command, options) {
  const inherited = Object.entries({ ...process.env, ...options?.env });
  const env = {
    ...Object.fromEntries(inherited.filter(([name]) => !NPM_FLAG.test(name))),
    PATH: BIN_DIR + delimiter + process.env.PATH,
    TURBO_TELEMETRY_DISABLED: '1',
  };
  return spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit', ...options, env, encoding: 'utf8' });
}

/**
 * Runs a step that has to succeed. It prints to standard error, which keeps a report on standard output clean.
 *
 * @param {string} command
 * @param {{ quiet?: boolean }} [options] A quiet step prints only if it fails.
 */
export function step(command, { quiet = false } = {}) {
  const { status, output } = shell(command, { stdio: quiet ? 'pipe' : ['ignore', 2, 2] });
  if (status !== 0) stop(`${output?.join('') ?? ''}This step failed: ${command}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(2);
}
