import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { BIN_DIR, shell, step, stop } from '../setup/shell.js';
import { findChromium } from './find-chromium.ts';

const has = (program: string) => which.sync(program, { nothrow: true }) !== null;
const canUseApt = () => process.getuid?.() === 0 && has('apt-get');

function aptInstall(name: string): void {
  console.error(`Installing ${name}, which the tests need.`);
  step('apt-get update', { quiet: true });
  step(`DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends ${name}`, { quiet: true });
}

export function provideChromium(): void {
  const found = findChromium();
  if (found && !existsSync(found)) stop(`CHROMIUM_PATH is ${found}, which does not exist.`);
  if (found) return;

  // Debian alone: Ubuntu's package of that name is a snap.
  if (canUseApt() && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))) aptInstall('chromium');
  else if (shell('pnpm --dir e2e exec playwright install chromium').status !== 0) {
    stop(
      'The tests need Chromium, and Playwright could not download it. Set CHROMIUM_PATH, or install it:\n' +
        '  sudo apt-get install chromium',
    );
  }
}

export function provideRedis(): void {
  if (has('redis-server')) return;

  if (canUseApt()) {
    // The package redis-server adds only a system service and this link: the program is in redis-tools.
    if (!has('redis-check-rdb')) aptInstall('redis-tools');
    const link = join(BIN_DIR, 'redis-server');
    rmSync(link, { force: true });
    symlinkSync(which.sync('redis-check-rdb'), link);
  } else if (has('brew')) {
    step('brew install redis');
  } else {
    stop('The tests need redis-server on PATH. Install it:\n  sudo apt-get install redis-server');
  }
}
