import Module, { type LoadFnOutput, type ResolveFnOutput, type ResolveHookContext } from 'node:module';
import { isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MessageChannel } from 'node:worker_threads';
import { withHandle } from './handles.ts';
import { blameImport, ImportHooks } from './import-hooks.ts';
import { parseJson } from './parse-json.ts';
import { Sources, type SourcesOptions } from './sources.ts';

interface CommonJsModule {
  filename?: string;
  exports: unknown;
  _compile(code: string, filename: string, format: 'commonjs'): void;
}

/** What the types of Node 20 leave out. */
interface ModuleInternals {
  _resolveFilename(specifier: string, parent?: CommonJsModule, ...rest: unknown[]): string;
  _extensions: Record<string, (module: CommonJsModule, filename: string) => void>;
  registerHooks?(hooks: {
    resolve(specifier: string, context: ResolveHookContext, next: Next<ResolveFnOutput>): ResolveFnOutput;
    load(url: string, context: { conditions?: Iterable<string> }, next: Next<LoadFnOutput>): LoadFnOutput;
  }): void;
}

type Next<Output> = (request: string, context: object) => Output;

const internals = Module as unknown as ModuleInternals;

/** Routes this process's `import` and `require` through the snapshot, for good. */
export function installHooks(options: SourcesOptions): Sources {
  const sources = internals.registerHooks ? hookInThisThread(options) : hookInOwnThread(options);
  hookRequire(sources);
  return sources;
}

function hookInThisThread(options: SourcesOptions): Sources {
  const sources = new Sources(options);
  const hooks = new ImportHooks(sources);
  const isRequire = ({ conditions = [] }: { conditions?: Iterable<string> }) =>
    [...conditions].includes('require');
  internals.registerHooks?.({
    resolve(specifier, context, next) {
      if (isRequire(context)) return next(specifier, context);
      try {
        return (
          hooks.resolve(specifier, context) ?? hooks.resolved(specifier, context, next(specifier, context))
        );
      } catch (error) {
        throw blameImport(error, specifier, context);
      }
    },
    load: (url, context, next) => hooks.load(url) ?? next(url, context),
  });
  return sources;
}

function hookInOwnThread(options: SourcesOptions): Sources {
  const { port1, port2 } = new MessageChannel();
  Module.register(pathToFileURL(join(options.distDir, 'hooks.js')), {
    data: { ...options, port: port2 },
    transferList: [port2],
  });
  return new Sources({ ...options, port: port1 });
}

function hookRequire(sources: Sources): void {
  const resolveFilename = internals._resolveFilename;
  internals._resolveFilename = (specifier, parent, ...rest) => {
    const known = sources.resolve(specifier, parent?.filename);
    if (known) return known;
    const found = resolveFilename.call(Module, specifier, parent, ...rest);
    if (isAbsolute(found)) sources.noteResolution(specifier, parent?.filename, found);
    return found;
  };

  // The handler for `.js` also gets every extension that has none.
  for (const [extension, loadOther] of Object.entries(internals._extensions)) {
    internals._extensions[extension] = (module, path) => {
      if (!sources.isLocal(path)) return loadOther(module, path);
      const code = sources.readCommonJs(path);
      if (extension === '.json') module.exports = parseJson(code, path);
      else module._compile(withHandle(code, path, 'commonjs'), path, 'commonjs');
    };
  }
}
