import { createRequire } from 'node:module';
import type { Snapshot } from '../loader/snapshot.ts';
import type { Inspector } from './inspector.ts';
import type { Packages } from './packages.ts';
import { type AnyFunction, isFunction, isObject, ownMembers } from './reflect.ts';

/**
 * What packages export, and so made by themselves. Their version stands for it, and a reading must stop
 * there: beyond lie their caches and registries, which change with every other use of the package.
 */
export class PackageExports {
  readonly #commonJs = new Map<unknown, string>();
  readonly #byPackage = new Map<string, Set<unknown>>();
  readonly #inspector: Inspector;
  readonly #packages: Packages;
  readonly #snapshot: Snapshot;

  constructor(inspector: Inspector, packages: Packages, snapshot: Snapshot) {
    this.#inspector = inspector;
    this.#packages = packages;
    this.#snapshot = snapshot;
    for (const [path, module] of Object.entries(createRequire(snapshot.entry).cache)) {
      if (!this.#isPackageFile(path)) continue;
      for (const value of withFunctions(module?.exports)) {
        if (!this.#commonJs.has(value)) this.#commonJs.set(value, path);
      }
    }
  }

  /** The package, if one of its CommonJS files exports this. */
  exporterOf(value: object): string | undefined {
    const path = this.#commonJs.get(value);
    return path && this.#packages.ofFile(path);
  }

  /** Whether one of a package's ES modules exports this function. */
  isExportedBy(packageName: string, fn: AnyFunction): boolean {
    const exported = this.#byPackage.get(packageName) ?? new Set(this.#moduleExports(packageName));
    this.#byPackage.set(packageName, exported);
    return exported.has(fn);
  }

  #moduleExports(packageName: string): unknown[] {
    if (packageName.startsWith('claudeye ')) return [];
    return [...this.#inspector.scripts().values()].flatMap(({ path, isModule }) => {
      if (!isModule || !this.#isPackageFile(path) || this.#packages.ofFile(path) !== packageName) return [];
      try {
        // It has run already, so this only fetches its namespace.
        return withFunctions(createRequire(path)(path));
      } catch {
        // A module with top-level await cannot be required. Its functions are then read like any other.
        return [];
      }
    });
  }

  #isPackageFile(path: string): boolean {
    return path.includes('node_modules') && !Object.hasOwn(this.#snapshot.modules, path);
  }
}

function withFunctions(exported: unknown): unknown[] {
  if (!isObject(exported)) return [];
  return [
    exported,
    ...ownMembers(exported)
      .map(([, member]) => member)
      .filter(isFunction),
  ];
}
