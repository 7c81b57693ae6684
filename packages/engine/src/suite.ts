import { type ItemVersion, registerSuite } from '@claudeye/cache';
import type { Db } from '@claudeye/db';
import { isGraded, type Manifest, type ManifestItem, type Runtime } from '@claudeye/evals-runtime';

/** An item of the loaded evals file, with its keys in the cache. */
export interface Item extends ManifestItem, ItemVersion {}

/** One loaded version of the evals file. */
export interface Suite extends Manifest {
  /** The file's key in the cache, the same for all its versions. */
  readonly key: number;
  readonly items: readonly Item[];
  /** Its evals and enrichments. */
  readonly graded: readonly Item[];
  readonly runtime: Runtime;
  readonly loadedAt: number;
}

export function createSuite(db: Db, runtime: Runtime, name = runtime.snapshot.entry): Suite {
  const { key, items } = registerSuite(db, name, runtime.manifest.items);
  return { ...runtime.manifest, key, items, graded: items.filter(isGraded), runtime, loadedAt: Date.now() };
}
