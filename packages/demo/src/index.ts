export { SessionBuilder, type SessionOptions, type WrittenSession } from './session-builder.ts';
export type { ThreadBuilder } from './thread-builder.ts';
