// Builds `dist` for `npm pack`, and for an install from a git URL.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { PNPM_INSTALL } from './install.js';
import { ROOT, step } from './shell.js';

const {
  npm_config_user_agent = '',
  npm_command = '',
  npm_package_resolved,
  _PACOTE_NO_PREPARE_,
} = process.env;

const isPnpmInstall = npm_config_user_agent.startsWith('pnpm/') && !['pack', 'publish'].includes(npm_command);
// For a git URL npm prepares twice: after it installs its clone, and again when it packs it.
const isFirstOfTwo = _PACOTE_NO_PREPARE_ && !npm_package_resolved;

if (!isPnpmInstall && !isFirstOfTwo) {
  // The build opens no database, so SQLite need not be compiled.
  step(`${PNPM_INSTALL} --ignore-scripts`);
  // turbo restores a cached build on top of what is there, which would ship the chunks of older ones.
  for (const dir of ['dist', 'apps/web/dist']) rmSync(join(ROOT, dir), { recursive: true, force: true });
  step('turbo run build --force');
}
