import { readFileSync } from 'node:fs';
import type { Debugger } from 'node:inspector';

import { isAbsolute, join } from 'node:path';

import { moduleHandles } from '../loader/handles.ts';
import { codeOf, type Snapshot } from '../loader/snapshot.ts';
import type { Inspector } from './inspector.ts';
import { LocalScript, ScriptText } from './local-script.ts';
import type { Packages } from './packages.ts';
import { type AnyFunction, isNative, isObject, sourceOf } from './reflect.ts';
import type { Range } from './syntax.ts';

/** Whose code a function is. */
export type Author =
  | { kind: 'user'; script: LocalScript; range: Range }
  | { kind: 'package'; name: string }
  | { kind: 'node' | 'native' };

/** The scripts of this process: which one a function is written in, and which variables hold an object. */
export class Scripts {
  /** In the order in which they finished running. */
  readonly local: LocalScript[] = [];
  readonly #byId = new Map<string, LocalScript>();
  readonly #authors = new Map<AnyFunction, Author>();
  readonly #holders = new Map<unknown, [LocalScript, string][]>();
  readonly #inspector: Inspector;
  readonly #packages: Packages;
  readonly #snapshot: Snapshot;
  readonly #checksFile: string;
  #checks: ScriptText | undefined;

  constructor(inspector: Inspector, packages: Packages, snapshot: Snapshot, distDir: string) {
    this.#inspector = inspector;
    this.#packages = packages;
    this.#snapshot = snapshot;
    this.#checksFile = join(distDir, 'checks.js');
    for (const { path, format, closure } of moduleHandles()) {
      const { location, scopes } = inspector.internals(closure);
      const values = scopes.findLast(({ description }) => /^(Module|Closure)/.test(description))?.object;
      if (location) this.#addLocal(location.scriptId, path, format, values ?? {});
    }
  }

  authorOf(fn: AnyFunction): Author {
    const author = this.#authors.get(fn) ?? this.#findAuthor(fn);
    this.#authors.set(fn, author);
    return author;
  }

  #findAuthor(fn: AnyFunction): Author {
    const location = isNative(fn) ? undefined : this.#inspector.internals(fn).location;
    if (!location) return { kind: 'native' };
    const source = sourceOf(fn);
    const script = this.#byId.get(location.scriptId);
    const range = script?.find(source, location);
    if (script && range) return { kind: 'user', script, range };
    const path = this.#isCheck(source, location)
      ? this.#checksFile
      : (this.#inspector.scripts().get(location.scriptId)?.path ?? '');
    if (path.startsWith('node:')) return { kind: 'node' };
    // A CommonJS file that returns early leaves no handle.
    if (!script && this.#addLocal(location.scriptId, path, 'commonjs', {})) return this.#findAuthor(fn);
    return { kind: 'package', name: isAbsolute(path) ? this.#packages.ofFile(path) : 'generated code' };
  }

  isLocal(fn: AnyFunction): boolean {
    return this.#byId.has(this.#inspector.internals(fn).location?.scriptId ?? '');
  }

  /** The top-level variables that hold an object, earliest script first. */
  holdersOf(value: object): [LocalScript, string][] {
    return this.#holders.get(value) ?? [];
  }

  #addLocal(
    id: string,
    path: string,
    format: 'module' | 'commonjs',
    values: Record<string, unknown>,
  ): boolean {
    const module = Object.hasOwn(this.#snapshot.modules, path) ? this.#snapshot.modules[path] : undefined;
    if (!module) return false;
    const code = (format === 'commonjs' && module.asCommonJs) || codeOf(module);
    const script = new LocalScript(path, format, code, values);
    this.local.push(script);
    this.#byId.set(id, script);
    for (const [name, value] of Object.entries(values)) {
      if (isObject(value)) this.#holders.set(value, [...this.holdersOf(value), [script, name]]);
    }
    return true;
  }

  /** Spares the built-in checks, which are the default evals, the cost of asking the debugger. */
  #isCheck(source: string, location: Debugger.Location): boolean {
    this.#checks ??= new ScriptText(readFileSync(this.#checksFile, 'utf8'));
    return this.#checks.find(source, location) !== undefined;
  }
}
