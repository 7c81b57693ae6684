import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, shell, step, stop } from './shell.js';

/** @type {typeof import('../../../package.json')} */
const { engines, packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

const STAMP_FILE = join(ROOT, 'node_modules', '.claudeye-installed');

export const isUnderPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');

/** npx fetches the pinned pnpm. Once that has run, the same version is among the installed tools. */
const pnpm = isUnderPnpm ? 'pnpm' : `npx --yes ${packageManager}`;

export const PNPM_INSTALL = `${pnpm} install --frozen-lockfile --prod=false --config.confirmModulesPurge=false`;

/** Installs the dependencies, unless this lockfile is already installed for this version of Node. */
export function install() {
  const oldest = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    stop(`Claudeye needs Node ${oldest} or later, and this is ${process.versions.node}.`);
  }
  if (existsSync(STAMP_FILE) && readFileSync(STAMP_FILE, 'utf8') === stamp()) return;

  console.error('Installing dependencies. The first time, compiling SQLite can take a few minutes.');
  step(PNPM_INSTALL);
  // pnpm keeps an addon that was built for another Node, or whose build was skipped.
  if (!opensSqlite()) step('pnpm rebuild better-sqlite3');
  writeFileSync(STAMP_FILE, stamp());
}

function stamp() {
  const lockfile = readFileSync(join(ROOT, 'pnpm-lock.yaml'));
  return createHash('sha256').update(lockfile).update(process.versions.modules).digest('hex');
}

function opensSqlite() {
  return shell(`node -e "require('better-sqlite3')(':memory:')"`, { stdio: 'ignore' }).status === 0;
}
