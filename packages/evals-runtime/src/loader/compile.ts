import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import type * as Compilers from './compilers.ts';
import type { LocalModule } from './snapshot.ts';

/** Through `require`, because `require` itself and Node's newer hooks cannot wait for an import. */
export function loadCompilers(distDir: string): typeof Compilers {
  const file = join(distDir, 'compilers.js');
  return createRequire(file)(file);
}

const COMMONJS_PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];

/** The old spelling of `with { type }`, which only Node 20 still takes. */
const IMPORT_ASSERTION = /(\.json['"] *)assert(?= *\{)/g;

export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/.test(path);

/** Decides a file's format by its syntax, whatever the nearest package.json says. */
export function compile(path: string, source: string, distDir: string): LocalModule {
  if (path.endsWith('.json')) return { source, format: 'json' };
  const script = isTypeScript(path) ? loadCompilers(distDir).stripTypes(source) : source;
  const code = script.replace(IMPORT_ASSERTION, '$1with  ');
  const format = /\.m[jt]s$/.test(path) || hasModuleSyntax(code) ? 'module' : 'commonjs';
  const module: LocalModule = { source, format };
  if (code !== source) module.compiled = code;
  if (format === 'module' && /\b(require\s*[(.]|__dirname|__filename)/.test(code)) {
    const undeclared = loadCompilers(distDir).undeclaredNames(code);
    module.borrowedNames = ['require', '__dirname', '__filename'].filter((name) => undeclared.includes(name));
  }
  return module;
}

function hasModuleSyntax(code: string): boolean {
  try {
    compileFunction(code, COMMONJS_PARAMETERS);
    return false;
  } catch {
    return /\b(import|export|await)\b/.test(code);
  }
}
