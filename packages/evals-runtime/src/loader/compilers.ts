// Bundled as an entry of its own, `compilers.js`, so that a plain JavaScript file never pays for it.
import { parse } from 'acorn';
import { initSync, parse as lexCommonJs } from 'cjs-module-lexer';
import { analyze } from 'eslint-scope';
import { transform } from 'sucrase';

interface SyntaxProblem {
  line: number;
  message: string;
}

const parseTypeScript = (source: string) =>
  transform(source, { transforms: ['typescript'], disableESTransforms: true }).code;

/** A file that does not parse becomes one that throws, so that it is still kept and watched. */
export function stripTypes(source: string): string {
  return orThrowing(() => parseTypeScript(source));
}

function orThrowing(compile: () => string): string {
  try {
    return compile();
  } catch (error) {
    const { line, message } = locate(error);
    return `${'\n'.repeat(line - 1)}throw new SyntaxError(${JSON.stringify(message)});`;
  }
}

const IMPORT_META =
  '({ url: process.getBuiltinModule("url").pathToFileURL(module.filename).href, filename: module.filename, dirname: module.path })';

/** Node 20 lets no hook see the imports of a required ES module, so such a file runs as CommonJS. */
export function toCommonJs(code: string): string {
  const options = { disableESTransforms: true, preserveDynamicImport: true };
  return (
    orThrowing(() => transform(code, { transforms: ['imports'], ...options }).code)
      .replace(/\bimport\.meta(?=\.(url|filename|dirname)\b)/g, IMPORT_META)
      .replace(/\b(const|let)(?=\s+(__dirname|__filename|require)\s*=)/g, 'var')
      // Sucrase forgets that the default export of a JSON or CommonJS file is the whole, when it is passed on.
      .replace('obj[importedName]', "importedName === 'default' && !obj.__esModule ? obj : $&")
  );
}

/** The names that a CommonJS file exports, and the specifiers whose exports it passes on. */
export function commonJsExports(code: string): { exports: string[]; reexports: string[] } {
  initSync();
  try {
    return lexCommonJs(code);
  } catch {
    // Running the file reports its syntax error better.
    return { exports: [], reexports: [] };
  }
}

const parseModule = (code: string) =>
  parse(code, { ecmaVersion: 'latest', sourceType: 'module', ranges: true });

/** The names that an ES module uses and does not declare. None, if it cannot be parsed. */
export function undeclaredNames(code: string): string[] {
  if (syntaxProblem(code, 'module')) return [];
  const tree = parseModule(code) as Parameters<typeof analyze>[0];
  const { globalScope } = analyze(tree, { ecmaVersion: 2025, sourceType: 'module', optimistic: true });
  return globalScope?.through.map(({ identifier }) => identifier.name) ?? [];
}

/** V8 does not say where an ES module's syntax is wrong. */
export function syntaxProblem(source: string, language: 'module' | 'typescript'): SyntaxProblem | undefined {
  try {
    (language === 'module' ? parseModule : parseTypeScript)(source);
    return undefined;
  } catch (error) {
    return locate(error);
  }
}

/** Both parsers end their message with `(line:column)`. */
function locate(error: unknown): SyntaxProblem {
  const text = error instanceof Error ? error.message : String(error);
  const position = / \((\d+):\d+\)$/.exec(text);
  return { line: Number(position?.[1] ?? 1), message: text.slice(0, position?.index) };
}
