import { findFile } from './find-file.ts';
import { codeOf } from './snapshot.ts';
import type { Sources } from './sources.ts';

// Also matches in comments and strings, which at worst keeps and watches a file too many.
const PATH_IMPORT =
  /\b(?:from|import|require)[\s(]{0,80}(['"`])((?:\.{1,2}\/|\/|\.{1,2}(?=\1))[^'"`\n]{0,1000})\1/g;

/**
 * Adds the files that the code will import only when it runs. They are then watched and fingerprinted,
 * and every worker gets the same text however late it asks.
 */
export function pinLazyImports(sources: Sources): void {
  const files = new Set(Object.keys(sources.snapshot.modules));
  for (const path of files) {
    const module = sources.read(path);
    if (module.format === 'json') continue;
    for (const [, , specifier = ''] of codeOf(module).matchAll(PATH_IMPORT)) {
      if (!isCode(specifier, path)) continue;
      const target = sources.resolve(specifier, path);
      if (target && sources.isLocal(target)) files.add(target);
    }
  }
}

/** Prose such as "read from './data.csv'" must not pull in a data file. */
function isCode(specifier: string, parent: string): boolean {
  return /\.([cm]?[jt]s|json)$/.test(findFile(specifier, parent) ?? '');
}
