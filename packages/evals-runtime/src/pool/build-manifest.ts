import { createHash } from 'node:crypto';
import { READER_VERSION } from '@claudeye/transcripts';
import { inputsOf, type Manifest, type Outline } from '../manifest.ts';

const digest = (...parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

/** `codes` has the fingerprint of each item's code, and then that of the `queueCondition`. */
export function buildManifest(outline: Outline, codes: readonly string[]): Manifest {
  const coded = outline.items.map((item, index) => ({
    ...item,
    index,
    fingerprint: digest(READER_VERSION, codes[index]),
  }));
  const items = coded.map((item) => {
    // Sorted, so that moving an eval within the file changes nothing.
    const inputs = inputsOf(item, coded).map(({ kind, name, fingerprint }) =>
      digest(kind, name, fingerprint),
    );
    return inputs.length > 0 ? { ...item, fingerprint: digest(item.fingerprint, inputs.sort()) } : item;
  });
  const queueCondition = outline.queueCondition && {
    ...outline.queueCondition,
    fingerprint: digest(READER_VERSION, codes.at(-1)),
  };
  return { ...outline, items, queueCondition };
}

/** Equal for two manifests exactly when their items are the same, with the same code, in the same order. */
export const versionOf = (items: Manifest['items']) =>
  digest(items.map(({ kind, view, name, fingerprint }) => [kind, view, name, fingerprint]));
