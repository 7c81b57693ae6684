import { explainCacheFailure } from './cache-error.ts';
import type { Db } from './open.ts';

const waitingForCommit = new WeakMap<Db, (() => void)[]>();
/** Making one of the driver's transaction functions costs more than a small transaction does. */
const runners = new WeakMap<Db, (work: () => unknown) => unknown>();

/** Runs `work` as one write transaction, or as part of the one that is open. Throws a `CacheError`. */
export function write<T>(db: Db, work: () => T): T {
  const client = db.$client;
  if (client.inTransaction) return work();
  const waiting: (() => void)[] = [];
  waitingForCommit.set(db, waiting);
  const run = runners.get(db) ?? client.transaction((work: () => unknown) => work()).immediate;
  runners.set(db, run);
  let result: T;
  try {
    result = run(work) as T;
  } catch (error) {
    throw explainCacheFailure(error, client.name);
  }
  for (const effect of waiting) effect();
  return result;
}

/** Inside `write`: runs `effect` once the transaction has committed, and never if it rolls back. */
export function afterCommit(db: Db, effect: () => void): void {
  waitingForCommit.get(db)?.push(effect);
}
