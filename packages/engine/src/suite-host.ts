import { type FSWatcher, readFileSync, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { LoadError, Runtime } from '@claudeye/evals-runtime';
import type { EngineEvents } from './events.ts';
import { oneAtATime } from './time.ts';

/** An editor's save is several events. */
const SAVE_MS = 50;
/** For requests that an alert or an action started without awaiting them. */
const EFFECT_GRACE_MS = 5000;
const SOURCE_FILE = /\.[cm]?[jt]s$/;

/** Holds the loaded evals file, and replaces it when it is saved. A version that fails to load replaces nothing. */
export class SuiteHost<Suite extends { readonly runtime: Runtime }> {
  current: Suite;
  /** Called with the new version in place, before the old one's processes end. */
  onReplaced = () => {};
  #watchers: FSWatcher[] | undefined;
  #saveTimer: NodeJS.Timeout | undefined;
  #wasSaved = false;
  #isClosed = false;
  readonly #reload = oneAtATime(() => this.#load());

  constructor(
    private readonly events: EngineEvents,
    runtime: Runtime,
    private readonly createSuite: (runtime: Runtime) => Suite,
  ) {
    this.current = this.#adopt(runtime);
  }

  watch(): void {
    this.#watchers = [];
    this.#watch();
  }

  close(graceMs: number): Promise<void> {
    this.#isClosed = true;
    this.#unwatch();
    clearTimeout(this.#saveTimer);
    return this.current.runtime.close(graceMs);
  }

  #adopt(runtime: Runtime): Suite {
    runtime.onDrift = async () => this.current.runtime === runtime && this.#reload();
    return this.createSuite(runtime);
  }

  /** Without a save, it is data that changed: the same sources are loaded again, to be fingerprinted afresh. */
  async #load(): Promise<void> {
    const old = this.current.runtime;
    const wasSaved = this.#wasSaved;
    this.#wasSaved = false;
    let runtime: Runtime | undefined;
    try {
      runtime = await Runtime.load(old.options, wasSaved ? undefined : old.snapshot);
      if (this.#isClosed) return void runtime.close(0);
      this.current = this.#adopt(runtime);
    } catch (error) {
      void runtime?.close(0);
      this.events.report(error instanceof LoadError ? 'evals-file' : 'cache', error);
      if (error instanceof LoadError) this.#watch(error.files);
      return;
    }
    if (wasSaved)
      for (const kind of ['evals-file', 'queueCondition', 'cacheInvalidation'] as const)
        this.events.resolve(kind);
    this.onReplaced();
    void old.close(EFFECT_GRACE_MS);
    if (wasSaved) this.#watch();
  }

  /** Folders are watched, since many editors save by replacing the file. */
  #watch(brokenFiles?: readonly string[]): void {
    if (!this.#watchers || this.#isClosed) return;
    const { modules } = this.current.runtime.snapshot;
    const files = new Set([...Object.keys(modules), ...(brokenFiles ?? [])]);
    const onSave = () => {
      this.#wasSaved = true;
      clearTimeout(this.#saveTimer);
      this.#saveTimer = setTimeout(this.#reload, SAVE_MS);
    };
    const earlier = this.#watchers;
    this.#watchers = [...new Set([...files].map(dirname))].flatMap((dir) => {
      try {
        return watch(dir, (_, name) => {
          // While the file is broken, the cure may be a module that does not exist yet.
          if (!name || files.has(join(dir, name)) || (brokenFiles && SOURCE_FILE.test(name))) onSave();
        }).on('error', onSave);
      } catch {
        return [];
      }
    });
    for (const watcher of earlier) watcher.close();
    if (!brokenFiles && Object.entries(modules).some(([file, { source }]) => hasChanged(file, source)))
      onSave();
  }

  #unwatch(): void {
    for (const watcher of this.#watchers ?? []) watcher.close();
  }
}

/** Catches a save that came after the load and before the watch. */
function hasChanged(file: string, loaded: string): boolean {
  try {
    return new TextDecoder().decode(readFileSync(file)) !== loaded;
  } catch {
    return false;
  }
}
