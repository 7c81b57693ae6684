import type { LoadFnOutput, ResolveFnOutput, ResolveHookContext } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { moduleSource } from './module-source.ts';
import type { Sources } from './sources.ts';

const pathOf = (url: string | undefined) => (url?.startsWith('file:') ? fileURLToPath(url) : undefined);

/** What `import` does, for both of Node's hook APIs. Undefined leaves a request to Node. */
export class ImportHooks {
  readonly #sources: Sources;

  constructor(sources: Sources) {
    this.#sources = sources;
  }

  resolve(specifier: string, { parentURL }: ResolveHookContext): ResolveFnOutput | undefined {
    const { entry } = this.#sources.snapshot;
    const isEntry = specifier === pathToFileURL(entry).href;
    const path = isEntry ? entry : this.#sources.resolve(specifier, pathOf(parentURL));
    return path ? this.#resolvedTo(path) : undefined;
  }

  /** Node's answer may be a local file too: a linked package, or a `#name` from package.json. */
  resolved(specifier: string, { parentURL }: ResolveHookContext, output: ResolveFnOutput): ResolveFnOutput {
    const path = pathOf(output.url);
    if (!path) return output;
    this.#sources.noteResolution(specifier, pathOf(parentURL), path);
    return this.#sources.isLocal(path) || path.endsWith('.json') ? this.#resolvedTo(path) : output;
  }

  load(url: string): LoadFnOutput | undefined {
    const path = pathOf(url);
    if (!path || !this.#sources.isLocal(path)) return undefined;
    return { format: 'module', source: moduleSource(path, this.#sources), shortCircuit: true };
  }

  /** Sets the attributes, so that JSON loads with or without one. A local file is always served as a script. */
  #resolvedTo(path: string): ResolveFnOutput {
    const isPackageJson = path.endsWith('.json') && !this.#sources.isLocal(path);
    const importAttributes = isPackageJson ? { type: 'json' } : {};
    return { url: pathToFileURL(path).href, importAttributes, shortCircuit: true };
  }
}

/** Node names the importer only in prose, and not the specifier at all. */
export function blameImport(error: unknown, specifier: string, { parentURL }: ResolveHookContext): unknown {
  return Object.assign(Object(error), { failedImport: { specifier, parent: pathOf(parentURL) } });
}
