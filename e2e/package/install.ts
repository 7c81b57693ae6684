import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import root from '../../package.json' with { type: 'json' };
import type { Sandbox } from '../support/sandbox.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Packs what is built and installs it in the sandbox, giving the tarball's path.
 * Its dependencies are links to this checkout's, so that nothing is downloaded and SQLite is not compiled again.
 */
export function installTarball(box: Sandbox): string {
  if (!existsSync(join(ROOT, 'dist/types'))) throw new Error('Run `pnpm package` before these tests.');
  const npm = (args: string) =>
    execSync(`npm ${args} --ignore-scripts --offline --cache npm-cache`, {
      cwd: box.dir,
      encoding: 'utf8',
      stdio: 'pipe',
    });

  box.write('package.json', '{}');
  const tarball = join(box.dir, npm(`pack "${ROOT}"`).trim());
  const links = [...Object.keys(root.dependencies), '@types/node'].map((name) =>
    realpathSync(join(ROOT, 'node_modules', name)),
  );
  npm(`install --no-audit ${[...links, tarball].map((path) => `"${path}"`).join(' ')}`);
  return tarball;
}
