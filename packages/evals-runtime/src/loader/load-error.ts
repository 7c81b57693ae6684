import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { inspect } from 'node:util';
import { isTypeScript, loadCompilers } from './compile.ts';
import { candidatesFor, isPathSpecifier } from './find-file.ts';
import { codeOf, type Snapshot } from './snapshot.ts';
import { userStack } from './user-stack.ts';

interface Problem {
  file: string;
  /** Undefined when the file could not be read at all. */
  line?: number;
  message: string;
}

/** The evals file did not load. The message is one line, `file:line: what went wrong`. */
export class EvalsLoadError extends Error {
  override readonly name = 'EvalsLoadError';
  /** The local files seen before the failure, and where a missing one was sought. Saving one may cure it. */
  readonly files: string[];

  constructor({ file, line, message }: Problem, files: string[], cause?: unknown) {
    super(`${line ? `${file}:${line}` : file}: ${message.replace(/[\r\n]\s*/g, ' ').trim()}`, { cause });
    this.files = files;
  }
}

export function toLoadError(error: unknown, snapshot: Snapshot, distDir: string): EvalsLoadError {
  const message = describe(error);
  const problem = failedImport(error, message, snapshot) ??
    syntaxProblem(error, snapshot, distDir) ??
    firstLocalFrame(error, message, snapshot, distDir) ?? { file: snapshot.entry, line: 1, message };
  const resolved = Object.values(snapshot.resolutions).flatMap((targets) => Object.values(targets));
  const files = new Set([
    snapshot.entry,
    ...Object.keys(snapshot.modules),
    ...resolved,
    ...missingFiles(problem),
  ]);
  return new EvalsLoadError(problem, [...files], error);
}

function missingFiles({ file, message }: Problem): string[] {
  const specifier = /^Cannot find module '(.*)'$/.exec(message)?.[1] ?? '';
  if (!isPathSpecifier(specifier)) return [];
  return candidatesFor(specifier, file)
    .filter((path) => /\.\w+$/.test(path))
    .map(firstMissingPart);
}

/** Only a folder that exists can be watched. */
const firstMissingPart = (path: string): string =>
  existsSync(dirname(path)) || dirname(path) === path ? path : firstMissingPart(dirname(path));

function describe(error: unknown): string {
  if (!(error instanceof Error)) return `Threw ${inspect(error, { breakLength: Infinity })}`;
  const message = error.message.replace(/\nRequire stack:.*/s, '');
  return error.name === 'Error' ? message : `${error.name}: ${message}`;
}

function failedImport(error: unknown, message: string, { modules }: Snapshot): Problem | undefined {
  const { failedImport, code }: { failedImport?: Record<string, string>; code?: string } = Object(error);
  const { specifier, parent = '' } = failedImport ?? {};
  const source = modules[parent]?.source;
  if (source === undefined) return undefined;
  const namesIt = (line: string) =>
    !/^\s*(\/\/|\*)/.test(line) && [...`'"\``].some((quote) => line.includes(quote + specifier + quote));
  return {
    file: parent,
    line: Math.max(1, source.split('\n').findIndex(namesIt) + 1),
    message: code === 'ERR_MODULE_NOT_FOUND' ? `Cannot find module '${specifier}'` : message,
  };
}

/** Node heads the stack of a CommonJS syntax error, or of a missing export, with `file:line`. */
function firstLocalFrame(
  error: unknown,
  message: string,
  { modules }: Snapshot,
  distDir: string,
): Problem | undefined {
  for (const frame of userStack(error, distDir)?.split('\n') ?? []) {
    const [, place = '', line] = /^(.*?):(\d+)(?::\d+\)?)?$/.exec(frame) ?? [];
    const file = Object.keys(modules).find(
      (path) => place === path || place.endsWith(` ${path}`) || place.endsWith(`(${path}`),
    );
    // An unclosed bracket is noticed only in the line that the loader appends.
    const lastLine = (file && modules[file]?.source.split('\n').length) || 1;
    if (file) return { file, line: Math.min(Number(line), lastLine), message };
  }
  return undefined;
}

/** Comes before the stack, which blames the importer of a file that did not compile for a missing export. */
function syntaxProblem(error: unknown, { modules }: Snapshot, distDir: string): Problem | undefined {
  if (!(error instanceof SyntaxError)) return undefined;
  const compilers = loadCompilers(distDir);
  for (const [file, module] of Object.entries(modules)) {
    const found =
      (isTypeScript(file) && compilers.syntaxProblem(module.source, 'typescript')) ||
      (module.format === 'module' && compilers.syntaxProblem(codeOf(module), 'module'));
    if (found) return { file, line: found.line, message: `SyntaxError: ${found.message}` };
  }
  return undefined;
}
