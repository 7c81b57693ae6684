import { readForIndex } from '@claudeye/evals-runtime';
import type { SessionFiles } from '@claudeye/transcripts';
import { digestOf } from '../insights/digest/prepare.ts';

/** What a reader process does. It runs no user code, so it answers while every worker is stuck. */
export const createReaderApi = () => ({
  index: (sessions: readonly SessionFiles[]) => sessions.map((files) => readForIndex(files)),
  digest: (sessions: readonly SessionFiles[]) => sessions.map(digestOf),
});

export type ReaderApi = ReturnType<typeof createReaderApi>;
