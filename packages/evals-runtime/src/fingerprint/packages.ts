import { existsSync, readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { digest } from './graph.ts';

export function ancestorsOf(path: string): string[] {
  const folders = [];
  for (let child = path; dirname(child) !== child; child = dirname(child)) folders.push(dirname(child));
  return folders;
}

/** Names the code that is not the user's: a package by name and version, Claudeye's own files by their bytes. */
export class Packages {
  readonly #distDir: string;
  readonly #names = new Map<string, string | undefined>();

  constructor(distDir: string) {
    this.#distDir = distDir;
  }

  ofSpecifier(specifier: string, parent: string): string {
    if (specifier === 'claudeye/checks') return this.ofFile(join(this.#distDir, 'checks.js'));
    if (isBuiltin(specifier) || /^claudeye(\/|$)/.test(specifier)) return specifier.replace(/^node:/, '');
    const name = /^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? '';
    const manifest = createRequire(parent)
      .resolve.paths(specifier)
      ?.map((folder) => join(folder, name, 'package.json'))
      .find((path) => this.#read(path, nameAndVersion));
    return `${specifier} ${manifest && this.#read(manifest, nameAndVersion)}`;
  }

  ofFile(path: string): string {
    if (path.startsWith(this.#distDir + sep)) return `claudeye ${this.#read(path, digest)}`;
    for (const folder of ancestorsOf(path)) {
      const name = this.#read(join(folder, 'package.json'), nameAndVersion);
      if (name) return name;
    }
    return 'unnamed package';
  }

  #read(path: string, name: (text: string) => string | undefined): string | undefined {
    if (!this.#names.has(path)) {
      this.#names.set(path, existsSync(path) ? name(readFileSync(path, 'utf8')) : undefined);
    }
    return this.#names.get(path);
  }
}

/** A package.json without a name only sets the format of a folder within a package. */
function nameAndVersion(manifest: string): string | undefined {
  const { name, version } = JSON.parse(manifest.replace(/^\uFEFF/, ''));
  return name && `${name}@${version}`;
}
