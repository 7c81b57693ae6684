import { readForIndex } from '@claudeye/evals-runtime';
import type { SessionFiles } from '@claudeye/transcripts';
import { TranscriptViewer } from '@claudeye/transcripts/view';
import { digestOf } from '../insights/digest/prepare.ts';

/** What a reader process does. It runs no user code, so it answers while every worker is stuck. */
export const createReaderApi = (viewer = new TranscriptViewer()) => ({
  index: (sessions: readonly SessionFiles[]) => sessions.map((files) => readForIndex(files)),
  digest: (sessions: readonly SessionFiles[]) => sessions.map(digestOf),
  view: (call: keyof TranscriptViewer, files: SessionFiles, request: object): Promise<unknown> =>
    viewer[call](files, request as never),
});

export type ReaderApi = ReturnType<typeof createReaderApi>;
