// Builds `dist` for `npm pack`, and for an install from a git URL.
import { isUnderPnpm, PNPM_INSTALL } from './install.js';
import { step } from './shell.js';

const { env } = process;

const isPnpmInstall = isUnderPnpm && !/^(pack|publish)$/.test(env.npm_command ?? '');
// For a git URL npm prepares twice: after it installs its clone, and again when it packs it.
const isFirstOfTwo = env._PACOTE_NO_PREPARE_ && !env.npm_package_resolved;
// npm 10 prepares for `npm pack` even when told to ignore scripts.
const isIgnored = env.npm_command === 'pack' && env.npm_config_ignore_scripts === 'true';

if (!isPnpmInstall && !isFirstOfTwo && !isIgnored) {
  // The build opens no database, so SQLite need not be compiled.
  step(`${PNPM_INSTALL} --ignore-scripts`);
  // A cached build is restored on top of what is there, which would ship the chunks of older ones.
  step('turbo run package --force');
}
