export { type GeneratedSession, type GenerateOptions, generateSessions } from './generate-sessions.ts';
export { SessionBuilder, type SessionOptions, type WrittenSession } from './session-builder.ts';
export type { ThreadBuilder } from './thread-builder.ts';
