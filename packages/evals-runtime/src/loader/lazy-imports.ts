import { findFile, isPathSpecifier, packageFile } from './find-file.ts';
import { codeOf } from './snapshot.ts';
import type { Sources } from './sources.ts';

const IMPORT = /\b(?:from|import|require)[\s(]{0,80}(['"`])([^'"`\n]{1,1000})\1/g;

/** Also finds some in comments and strings, which at worst keeps and watches a file too many. */
export const specifiersIn = (code: string): string[] =>
  Array.from(code.matchAll(IMPORT), ([, , specifier = '']) => specifier);

/**
 * Adds the files that the code will import only when it runs. They are then watched and fingerprinted,
 * and every worker gets the same text however late it asks.
 */
export function pinLazyImports(sources: Sources): void {
  const files = new Set(Object.keys(sources.snapshot.modules));
  for (const path of files) {
    const module = sources.read(path);
    if (module.format === 'json') continue;
    for (const specifier of specifiersIn(codeOf(module))) {
      // Prose such as "read from './data.csv'" must not pull in a data file.
      if (isPathSpecifier(specifier) && !/\.([cm]?[jt]s|json)$/.test(findFile(specifier, path) ?? ''))
        continue;
      const target = sources.resolve(specifier, path) ?? packageFile(specifier, path);
      if (target && sources.isLocal(target)) files.add(target);
    }
  }
}
