import { realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const EXTENSIONS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs', '.json'];

export const isPathSpecifier = (specifier: string): boolean =>
  /^(\.\.?(\/|$)|file:)/.test(specifier) || isAbsolute(specifier);

/** The real path that a relative or absolute specifier names, found as leniently as a bundler would. */
export function findFile(specifier: string, parent: string): string | undefined {
  const found = readings(specifier, parent)
    .flatMap((base) => [
      base,
      base.replace(/\.([cm]?)js$/, '.$1ts'),
      ...EXTENSIONS.map((extension) => base + extension),
      ...EXTENSIONS.map((extension) => join(base, `index${extension}`)),
    ])
    .find(isFile);
  return found && realpathSync(found);
}

/** `require` takes a path and `import` a URL, in which `#`, `?` and `%` mean something else. */
function readings(specifier: string, parent: string): string[] {
  const asPath = resolve(dirname(parent), specifier) + (/(^|\/)\.{0,2}$/.test(specifier) ? '/' : '');
  try {
    return [asPath, fileURLToPath(new URL(specifier, pathToFileURL(parent)))];
  } catch {
    return [asPath];
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    // A file in place of a folder, or a symlink loop.
    return false;
  }
}
