import { type Db, items, itemUses, results, suites, write } from '@claudeye/db';
import { and, desc, eq, inArray, ne, notInArray } from 'drizzle-orm';

const VERSIONS_KEPT = 3;

type ItemIdentity = Omit<typeof items.$inferSelect, 'key'>;

export interface ItemVersion {
  /** The key of this fingerprint of the item. */
  readonly key: number;
  /** The key under which deleted sessions keep their last results for the item. */
  readonly archiveKey: number;
  /** The key of the fingerprint that this evals file had before, if it had another. */
  readonly previousKey: number | null;
}

/** Gives an evals file and its items their keys, and prunes the results of versions that fall out of use. */
export function registerSuite<T extends ItemIdentity>(db: Db, path: string, loaded: readonly T[]) {
  return write(db, () => {
    const { key: suiteKey } = db
      .insert(suites)
      .values({ path })
      .onConflictDoUpdate({ target: suites.path, set: { path } })
      .returning()
      .get();
    const uses = db
      .select({ item: items, loadedAt: itemUses.loadedAt })
      .from(itemUses)
      .innerJoin(items, eq(items.key, itemUses.itemKey))
      .where(eq(itemUses.suiteKey, suiteKey))
      .orderBy(desc(itemUses.loadedAt))
      .all();
    // Later than every earlier load, whatever the clock did meanwhile.
    const loadedAt = Math.max(Date.now(), (uses[0]?.loadedAt ?? 0) + 1);
    const dropped: number[] = [];

    const versions = loaded.map((item): T & ItemVersion => {
      const key = keyOf(db, item);
      const known = uses.map((use) => use.item).filter((other) => isSameItem(other, item));
      const earlier = known.filter((other) => other.key !== key).map((other) => other.key);
      dropped.push(...earlier.slice(VERSIONS_KEPT - 1));
      if (known[0]?.key !== key) {
        db.insert(itemUses)
          .values({ suiteKey, itemKey: key, loadedAt })
          .onConflictDoUpdate({ target: [itemUses.suiteKey, itemUses.itemKey], set: { loadedAt } })
          .run();
      }
      return {
        ...item,
        key,
        archiveKey: keyOf(db, { ...item, fingerprint: '' }),
        previousKey: earlier[0] ?? null,
      };
    });

    if (dropped.length > 0) prune(db, suiteKey, dropped);
    return { key: suiteKey, items: versions };
  });
}

const isSameItem = (a: ItemIdentity, b: ItemIdentity) =>
  a.name === b.name && a.kind === b.kind && a.view === b.view;

function keyOf(db: Db, { kind, view, name, fingerprint }: ItemIdentity): number {
  return db
    .insert(items)
    .values({ kind, view, name, fingerprint })
    .onConflictDoUpdate({ target: [items.kind, items.view, items.name, items.fingerprint], set: { name } })
    .returning({ key: items.key })
    .get().key;
}

function prune(db: Db, suiteKey: number, itemKeys: number[]): void {
  const usedElsewhere = db
    .select({ key: itemUses.itemKey })
    .from(itemUses)
    .where(ne(itemUses.suiteKey, suiteKey));
  db.delete(itemUses)
    .where(and(eq(itemUses.suiteKey, suiteKey), inArray(itemUses.itemKey, itemKeys)))
    .run();
  db.delete(results)
    .where(and(inArray(results.itemKey, itemKeys), notInArray(results.itemKey, usedElsewhere)))
    .run();
}
