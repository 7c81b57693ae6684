import { readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { compile, loadCompilers } from './compile.ts';
import { findFile, isPathSpecifier } from './find-file.ts';
import { codeOf, type LocalModule, resolutionOf, type Snapshot } from './snapshot.ts';

const OWN_FILES = new Map([
  ['claudeye', 'index.js'],
  ['claudeye/checks', 'checks.js'],
  ['claudeye/client', 'client.js'],
]);

export interface SourcesOptions {
  snapshot: Snapshot;
  distDir: string;
  /** Leads to the copy in the other thread, where Node runs module hooks in a thread of their own. */
  port?: MessagePort;
}

type Update = { path: string; module: LocalModule } | { parent: string; specifier: string; target: string };

/** The user's files. Each is read from disk once, into the snapshot, and served from there ever after. */
export class Sources {
  readonly distDir: string;
  readonly #snapshot: Snapshot;
  readonly #port: MessagePort | undefined;

  constructor({ snapshot, distDir, port }: SourcesOptions) {
    this.#snapshot = snapshot;
    this.distDir = distDir;
    this.#port = port;
  }

  get snapshot(): Snapshot {
    for (let next = this.#receive(); next; next = this.#receive()) this.#apply(next.message);
    return this.#snapshot;
  }

  /** Whether a file is the user's own code, and not a package's, Claudeye's or a native addon. */
  isLocal(path: string): boolean {
    const { entry } = this.#snapshot;
    if (path === entry) return true;
    if (path.startsWith(this.distDir + sep) || /\.(node|wasm)$/.test(path)) return false;
    // The evals file may itself be part of an installed package.
    const folder = dirname(entry);
    const beyondFolder = path.startsWith(folder + sep) ? relative(folder, path) : path;
    return !beyondFolder.split(sep).includes('node_modules');
  }

  /** The file that a specifier names, or undefined to leave it to Node. */
  resolve(specifier: string, parent: string | undefined): string | undefined {
    const ownFile = OWN_FILES.get(specifier);
    if (ownFile) return join(this.distDir, ownFile);
    if (Object.hasOwn(this.snapshot.modules, specifier)) return specifier;
    if (!parent || !this.isLocal(parent)) return undefined;
    const known = resolutionOf(this.snapshot, parent, specifier);
    if (known || !isPathSpecifier(specifier)) return known;
    const found = findFile(specifier, parent);
    if (found) this.noteResolution(specifier, parent, found);
    return found;
  }

  noteResolution(specifier: string, parent: string | undefined, target: string): void {
    if (parent && this.isLocal(parent) && this.isLocal(target)) this.#record({ parent, specifier, target });
  }

  read(path: string): LocalModule {
    const known = this.snapshot.modules[path];
    if (known) return known;
    const source = readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
    return this.#store(path, compile(path, source, this.distDir));
  }

  /** The code that `require` runs for a script. */
  readCommonJs(path: string): string {
    const module = this.read(path);
    if (module.format !== 'module') return codeOf(module);
    const asCommonJs = module.asCommonJs ?? loadCompilers(this.distDir).toCommonJs(codeOf(module));
    this.#store(path, { ...module, asCommonJs });
    return asCommonJs;
  }

  noteExportNames(path: string, exportNames: string[]): void {
    this.#store(path, { ...this.read(path), exportNames });
  }

  #store(path: string, module: LocalModule): LocalModule {
    this.#record({ path, module });
    return module;
  }

  #record(update: Update): void {
    this.#apply(update);
    this.#port?.postMessage(update);
  }

  #receive(): { message: Update } | undefined {
    return this.#port && receiveMessageOnPort(this.#port);
  }

  #apply(update: Update): void {
    const { modules, resolutions } = this.#snapshot;
    if ('module' in update) {
      modules[update.path] = { ...modules[update.path], ...update.module };
    } else {
      resolutions[update.parent] = { ...resolutions[update.parent], [update.specifier]: update.target };
    }
  }
}
