import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { z } from 'zod';

const manifest = z.object({
  name: z.string(),
  version: z.string().optional(),
  private: z.boolean().optional(),
  license: z.string().optional(),
  dependencies: z.record(z.string(), z.string()).default({}),
});

const HEADING = 'Claudeye is built from these packages, each under its own licence.\n';

/**
 * The licence texts of these packages and of all that they depend on.
 * What the package in `publishedDir` depends on is installed beside it, and brings its own.
 */
export function noticesOf(packageDirs: string[], publishedDir: string): string {
  const installed = manifestOf(publishedDir).dependencies;
  const dirs = new Set(packageDirs.map((dir) => realpathSync(dir)));
  const notices = new Set<string>();
  // A set's loop also visits what is added on the way.
  for (const dir of dirs) {
    const { name, version, license, dependencies, private: isOurs } = manifestOf(dir);
    if (!isOurs) notices.add(`${name} ${version}\n\n${licenceTextOf(dir) || `Licence: ${license}`}\n`);
    for (const dependency of Object.keys(dependencies)) {
      if (!(dependency in installed)) dirs.add(findPackage(dependency, dir));
    }
  }
  return [HEADING, ...[...notices].sort()].join(`\n${'='.repeat(80)}\n`);
}

function manifestOf(dir: string) {
  return manifest.parse(JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8')));
}

function licenceTextOf(dir: string): string {
  return readdirSync(dir, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => readFileSync(join(dir, file.name), 'utf8').trim())
    .join('\n\n');
}

/** `require.resolve` cannot do this: many packages do not export their package.json. */
function findPackage(name: string, from: string): string {
  const folders = createRequire(join(from, 'package.json')).resolve.paths(`${name}/package.json`) ?? [];
  const dir = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!dir) throw new Error(`${name}, which ${from} depends on, is not installed.`);
  return realpathSync(dir);
}
