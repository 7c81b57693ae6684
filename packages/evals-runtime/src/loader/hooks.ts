// Bundled as `hooks.js`. Where Node has no `module.registerHooks`, it runs this file in a thread of its own.
import type { InitializeHook, LoadHook, ResolveHook } from 'node:module';
import { blameImport, ImportHooks } from './import-hooks.ts';
import { Sources, type SourcesOptions } from './sources.ts';

let hooks: ImportHooks;

export const initialize: InitializeHook<SourcesOptions> = (options) => {
  hooks = new ImportHooks(new Sources(options));
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return hooks.resolve(specifier, context) ?? hooks.resolved(specifier, context, await next(specifier));
  } catch (error) {
    throw blameImport(error, specifier, context);
  }
};

export const load: LoadHook = (url, _context, next) => hooks.load(url) ?? next(url);
