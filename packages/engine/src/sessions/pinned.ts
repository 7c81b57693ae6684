import type { KnownSession, Revision } from '@claudeye/cache';
import type { PinnedFiles } from '@claudeye/evals-runtime';
import type { FoundSession, SessionSummary } from '@claudeye/transcripts';

/** A session's files as one look found them, beside what the index held at the time. */
export interface Sighting {
  readonly found: FoundSession;
  readonly seenAt: number;
  readonly known: KnownSession | undefined;
}

/** One content version of a session, as far as planning and showing its results need it. */
export interface SessionVersion extends Revision {
  readonly projectName: string;
  readonly sessionId: string;
  readonly contentHash: string;
  readonly subagents: SessionSummary['subagents'];
}

/** A content version together with the very bytes that it is about. */
export interface Pinned extends SessionVersion, PinnedFiles {
  readonly endedAt: number | null;
  readonly modifiedAt: number;
}

/** The index already describes these very files. */
export const isIndexed = ({ found, known }: Sighting) =>
  found.stamp !== '' &&
  found.stamp === known?.stamp &&
  (known.state === 'present' || known.state === 'ignored');

export const nameOf = (ref: { projectName: string; sessionId: string }) =>
  `${ref.projectName}/${ref.sessionId}`;

export function whyTooLarge({ bytes }: FoundSession, maxSessionMb: number): string | undefined {
  const megabytes = bytes / 2 ** 20;
  if (megabytes <= maxSessionMb) return undefined;
  return `It has ${Math.ceil(megabytes * 10) / 10} MB, and the limit is ${maxSessionMb}. Raise --max-session-mb to grade it.`;
}
