import type { ItemCode } from '../protocol.ts';

const NAMES_SHOWN = 5;

const byName = (items: readonly ItemCode[]) =>
  new Map(items.map((item) => [`${item.kind} ${item.name}`, item]));

/** Why a worker with these items can take no job, or null if it can. Their order does not matter. */
export function mismatchOf(server: readonly ItemCode[], worker: readonly ItemCode[]): string | null {
  const ours = byName(server);
  const theirs = byName(worker);
  const groups = {
    'Different code': [...ours].filter(
      ([key, { fingerprint }]) => (theirs.get(key)?.fingerprint ?? fingerprint) !== fingerprint,
    ),
    'Only on the server': [...ours].filter(([key]) => !theirs.has(key)),
    'Only on the worker': [...theirs].filter(([key]) => !ours.has(key)),
  };
  const sentences = Object.entries(groups).flatMap(([label, items]) => {
    const names = items.slice(0, NAMES_SHOWN).map(([, { name }]) => name);
    const more = items.length > NAMES_SHOWN ? ` and ${items.length - NAMES_SHOWN} more` : '';
    return names.length > 0 ? `${label}: ${names.join(', ')}${more}.` : [];
  });
  return sentences.join(' ') || null;
}
