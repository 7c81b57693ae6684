import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { settleFingerprints } from '../fingerprint/settle.ts';
import type { Manifest } from '../manifest.ts';
import type { Loaded, LoadRequest } from '../task.ts';
import { buildManifest, versionOf } from './build-manifest.ts';
import { Lane, type LaneOptions } from './lane.ts';
import { Pool, type PoolOptions } from './pool.ts';
import { Worker, type WorkerOptions } from './worker.ts';

const BATCH_MS = 50;
const MAX_WORKERS_PER_CORE = 4;

export interface RuntimeOptions extends Omit<WorkerOptions, 'script'> {
  /** The evals file. */
  readonly file: string;
  /** The folder of Claudeye's bundles. */
  readonly distDir: string;
  readonly concurrency: number;
}

/** One version of the evals file, with the processes that run it. They all load the same sources. */
export class Runtime {
  readonly manifest: Manifest;
  readonly snapshot: Loaded['snapshot'];
  /** Evals, enrichments, filters and collectors. */
  readonly items: Lane;
  /** Hooks and `reduce`, which a page waits for, and so must not queue behind items. */
  readonly hooks: Lane;
  readonly actions: Lane;
  /** Called when a new worker finds other fingerprints, as after an edit to a data file that is read at load. */
  onDrift: () => Promise<unknown> = async () => {};
  readonly #alerts = new Map<string, Lane>();
  readonly #probe: Loaded;

  /** Throws a `LoadError`. With a snapshot it loads those sources, whatever the files hold now. */
  static async load(options: RuntimeOptions, snapshot?: Loaded['snapshot']): Promise<Runtime> {
    const first = startWorker(options, { snapshot, readsCode: true });
    const probe = startWorker(options, { snapshot, readsCode: true, isProbe: true });
    try {
      probe.loaded.catch(() => {});
      const loaded = await first.loaded;
      let probed = await probe.loaded.catch(() => undefined);
      // The file was saved between the two loads, or they got in each other's way.
      if (!probed || !isDeepStrictEqual(probed.snapshot, loaded.snapshot)) {
        const again = startWorker(options, { snapshot: loaded.snapshot, readsCode: true, isProbe: true });
        probed = await again.loaded.finally(() => void again.kill());
      }
      return new Runtime(options, first, loaded, probed);
    } catch (error) {
      void first.kill();
      throw error;
    } finally {
      void probe.kill();
    }
  }

  private constructor(
    readonly options: RuntimeOptions,
    first: Worker,
    loaded: Loaded,
    probe: Loaded,
  ) {
    const { concurrency } = options;
    const size = Math.min(concurrency, availableParallelism());
    const maxSize = Math.max(size + 1, Math.min(concurrency, MAX_WORKERS_PER_CORE * availableParallelism()));
    this.#probe = probe;
    this.snapshot = loaded.snapshot;
    this.manifest = this.#manifestOf(loaded);
    // Slots beyond the workers only queue behind each other, so together they hold no more work.
    this.items = this.#lane({ size, maxSize, first }, { batchMs: (BATCH_MS * size) / concurrency }, true);
    this.actions = this.#lane({ size, maxSize }, { isSolitary: true }, true);
    this.hooks = this.#lane({ size: 1, maxSize: 4 }, {}, false);
  }

  /** Each alert has processes of its own, so that one which hangs or crashes harms no other. */
  alert(name: string): Lane {
    const lane = this.#alerts.get(name) ?? this.#lane({ size: 1, maxSize: 4 }, { reportEach: true }, false);
    this.#alerts.set(name, lane);
    return lane;
  }

  /** Ends every process. Those of alerts and actions get `graceMs` for what their code left running. */
  async close(graceMs: number): Promise<void> {
    const withEffects = [this.actions, ...this.#alerts.values()];
    await Promise.all([
      this.items.close(),
      this.hooks.close(),
      ...withEffects.map((lane) => lane.close(graceMs)),
    ]);
  }

  #lane(pool: Omit<PoolOptions, 'start'>, lane: Partial<LaneOptions>, readsCode: boolean): Lane {
    const start = () => {
      const worker = startWorker(this.options, { snapshot: this.snapshot, isQuiet: true, readsCode });
      // Whoever gives it a task hears of a failure.
      worker.loaded.catch(() => {});
      return worker;
    };
    const vetted = new WeakMap<Worker, Promise<unknown>>();
    const vet = (worker: Worker) => {
      const verdict = vetted.get(worker) ?? (readsCode ? this.#checkCode(worker) : worker.loaded);
      vetted.set(worker, verdict);
      return verdict;
    };
    const { itemTimeoutMs } = this.options;
    return new Lane(new Pool({ ...pool, start }), { itemTimeoutMs, batchMs: BATCH_MS, vet, ...lane });
  }

  /** A result must carry the fingerprint of the code that really ran. */
  async #checkCode(worker: Worker): Promise<void> {
    if (versionOf(this.#manifestOf(await worker.loaded).items) === versionOf(this.manifest.items)) return;
    worker.isRetired = true;
    await this.onDrift();
    throw new Error('The evals file reads something at load that has since changed. Run this again.');
  }

  #manifestOf({ outline, reading }: Loaded): Manifest {
    const probe = this.#probe.reading;
    return buildManifest(outline, reading && probe ? settleFingerprints(reading, probe) : []);
  }
}

function startWorker(options: RuntimeOptions, request: Omit<LoadRequest, 'file'>): Worker {
  return new Worker(
    { ...options, script: join(options.distDir, 'worker.js') },
    { ...request, file: options.file },
  );
}
