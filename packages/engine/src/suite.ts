import type { ItemVersion } from '@claudeye/cache';
import type { Manifest, ManifestItem } from '@claudeye/evals-runtime';

/** An item of the loaded evals file, with its keys in the cache. */
export interface Item extends ManifestItem, ItemVersion {}

/** One loaded version of the evals file. */
export interface Suite extends Manifest {
  /** The file's key in the cache, the same for all its versions. */
  readonly key: number;
  readonly items: readonly Item[];
  /** Its evals and enrichments. */
  readonly graded: readonly Item[];
}
