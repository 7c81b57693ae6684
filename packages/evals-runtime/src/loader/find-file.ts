import { realpathSync, statSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const EXTENSIONS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs', '.json'];

export const isPathSpecifier = (specifier: string): boolean =>
  /^(\.\.?(\/|$)|file:)/.test(specifier) || isAbsolute(specifier);

/** The real path that a relative or absolute specifier names, found as leniently as a bundler would. */
export function findFile(specifier: string, parent: string): string | undefined {
  const found = candidatesFor(specifier, parent).find(isFile);
  return found && realpathSync(found);
}

export function candidatesFor(specifier: string, parent: string): string[] {
  return readings(specifier, parent).flatMap((base) => [
    base,
    base.replace(/\.([cm]?)js$/, '.$1ts'),
    ...EXTENSIONS.map((extension) => base + extension),
    ...EXTENSIONS.map((extension) => join(base, `index${extension}`)),
  ]);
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

/** Where Node finds a bare specifier. That may be a local file: a linked package, or a `#name`. */
export function packageFile(specifier: string, parent: string): string | undefined {
  try {
    return isBuiltin(specifier) ? undefined : createRequire(parent).resolve(specifier);
  } catch {
    return undefined;
  }
}
