export { CacheError, explainCacheFailure } from './cache-error.ts';
export { type Db, openDb } from './open.ts';
export { OwnerLock } from './owner-lock.ts';
export * from './schema.ts';
export { preparePut, prepareRead, prepareWrite } from './statements.ts';
export { afterCommit, write } from './transactions.ts';
