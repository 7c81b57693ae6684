import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadCompilers } from './compile.ts';
import { packageFile } from './find-file.ts';
import { withHandle } from './handles.ts';
import { codeOf } from './snapshot.ts';
import type { Sources } from './sources.ts';

const quote = JSON.stringify;
const requireFor = (path: string) => `process.getBuiltinModule('module').createRequire(${quote(path)})`;

/** The ES module that `import` gets for a local file of any format. */
export function moduleSource(path: string, sources: Sources): string {
  const module = sources.read(path);
  if (module.format !== 'module') return facade(path, exportNames(path, sources));
  return withHandle(codeOf(module), path, 'module') + borrowImport(path, module.borrowedNames ?? []);
}

/** Imports are hoisted, so one on the last line serves the whole file. */
function borrowImport(path: string, names: string[]): string {
  if (names.length === 0) return '';
  const lender = `export const require = ${requireFor(path)}, __filename = ${quote(path)}, __dirname = ${quote(dirname(path))};`;
  return `import { ${names.join(', ')} } from ${quote(`data:text/javascript,${encodeURIComponent(lender)}`)};`;
}

/** Node's own facade would read the file from disk. This one goes through `require`, and so the snapshot. */
function facade(path: string, names: string[]): string {
  return [
    `const all = ${requireFor(path)}(${quote(path)});`,
    'export default all;',
    ...names.map((name, i) => `const $${i} = all?.[${quote(name)}]; export { $${i} as ${quote(name)} };`),
    '//# sourceURL=node:claudeye/facade',
  ].join('\n');
}

function exportNames(path: string, sources: Sources): string[] {
  const module = sources.read(path);
  if (module.exportNames) return module.exportNames;
  const found = module.format === 'json' ? jsonKeys(module.source) : scriptExports(path, sources);
  const names = [...new Set(found)].filter((name) => name !== 'default');
  sources.noteExportNames(path, names);
  return names;
}

/** A table keyed by data is imported whole, and an export for each of its rows would only be slow. */
const MAX_JSON_EXPORTS = 1000;

function jsonKeys(source: string): string[] {
  try {
    const keys = Object.keys(JSON.parse(source) ?? {});
    return keys
      .filter((key) => /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(key))
      .slice(0, MAX_JSON_EXPORTS);
  } catch {
    // Requiring the file reports it.
    return [];
  }
}

function scriptExports(entry: string, sources: Sources): string[] {
  const { commonJsExports } = loadCompilers(sources.distDir);
  const names: string[][] = [];
  const files = new Set([entry]);
  for (const path of files) {
    const { exports, reexports } = commonJsExports(
      sources.isLocal(path) ? sources.readCommonJs(path) : readFileSync(path, 'utf8'),
    );
    names.push(exports);
    for (const specifier of reexports) {
      const target = sources.resolve(specifier, path) ?? packageFile(specifier, path);
      if (target) files.add(target);
    }
  }
  return names.flat();
}
