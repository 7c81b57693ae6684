import { install } from './install.js';
import { step } from './shell.js';

install();
step('turbo run build', { quiet: true });

// npm runs scripts in the repository's root, but a relative path means where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
// In this process, so that signals and the exit code need no passing on.
await import(new URL('../../../bin/claudeye.js', import.meta.url).href);
