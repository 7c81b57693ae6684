export { CacheError, explainCacheFailure } from './cache-error.ts';
export { type Db, openDb, write } from './open.ts';
export { OwnerLock } from './owner-lock.ts';
export * from './schema.ts';
export { preparePut, prepareRead, prepareWrite } from './statements.ts';
