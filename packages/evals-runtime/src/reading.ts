import {
  ContentChangedError,
  readTranscript,
  type SessionFiles,
  type Transcript,
} from '@claudeye/transcripts';
import type { Reading } from './task.ts';

/** Reads a session for the index. `keep` is offered the transcript, for the jobs that may follow. */
export function readForIndex(files: SessionFiles, keep?: (transcript: Transcript) => void): Reading {
  try {
    const transcript = readTranscript(files);
    const { contentHash, ignoredReason, summary } = transcript;
    if (ignoredReason) return { state: 'ignored', note: ignoredReason };
    keep?.(transcript);
    return { state: 'present', contentHash, summary };
  } catch (error) {
    if (error instanceof ContentChangedError) return { state: 'changed' };
    return {
      state: 'refused',
      note: `It could not be read: ${error instanceof Error ? error.message : error}`,
    };
  }
}
