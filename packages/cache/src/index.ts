export { cacheFileOf } from './cache-files.ts';
export { clearCaches, clearDeletedSessions } from './clear.ts';
export { type ItemVersion, registerSuite } from './item-versions.ts';
export { ResultStore, type Revision, type Slot, type StoredResult, slotOf } from './result-store.ts';
export { type Chunk, SearchText, sessionKeyOfChunk } from './search-text.ts';
export { type KnownSession, type SessionEntry, SessionIndex, type SessionRow } from './session-index.ts';
