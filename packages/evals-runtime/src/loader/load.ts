import { realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installHooks } from './install-hooks.ts';
import { pinLazyImports } from './lazy-imports.ts';
import { EvalsLoadError, toLoadError } from './load-error.ts';
import type { Snapshot } from './snapshot.ts';

export { EvalsLoadError } from './load-error.ts';
export type { Snapshot } from './snapshot.ts';
export { userStack } from './user-stack.ts';

export interface LoadOptions {
  /** Holds `index.js`, `checks.js` and `client.js`, and the loader's own `hooks.js` and `compilers.js`. */
  distDir: string;
  /** Repeats an earlier load, from its sources and not from disk. */
  snapshot?: Snapshot;
}

/** Runs an evals file, once per process, and returns what it was made of. Throws `EvalsLoadError`. */
export async function loadEvalsFile(file: string, options: LoadOptions): Promise<Snapshot> {
  // Node's loader alone can fill the usual ten frames, and leave none that points into the user's file.
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, 50);
  const distDir = realpathSync(options.distDir);
  const snapshot = options.snapshot ?? { entry: findEntry(file), modules: {}, resolutions: {} };
  const sources = installHooks({ snapshot: structuredClone(snapshot), distDir });
  try {
    const url = pathToFileURL(snapshot.entry).href;
    if (sources.read(snapshot.entry).format === 'module') await import(url);
    else createRequire(url)(snapshot.entry);
    if (!options.snapshot) pinLazyImports(sources);
    return sources.snapshot;
  } catch (error) {
    throw toLoadError(error, sources.snapshot, distDir);
  }
}

function findEntry(given: string): string {
  const file = resolve(given);
  try {
    if (statSync(file).isFile()) return realpathSync(file);
    throw new Error('it is not a file');
  } catch (error) {
    const { code, message }: NodeJS.ErrnoException = Object(error);
    const reason = code === 'ENOENT' ? 'there is no such file' : message;
    throw new EvalsLoadError({ file, message: `Cannot read the evals file: ${reason}` }, [file], error);
  }
}
