import type { FoundSession, SessionFinder } from '@claudeye/transcripts';
import type { Undigested } from './digest-store.ts';

const BATCH_SESSIONS = 100;
const BATCH_BYTES = 8 * 2 ** 20;

export interface Located {
  readonly session: Undigested;
  readonly files: FoundSession;
}

/** Finding one session lists its folder, so from a project's second on, one scan serves them all. */
export function createLookup(finder: SessionFinder): (session: Undigested) => Located | undefined {
  const scans = new Map<string, Map<string, FoundSession> | undefined>();
  function find(ref: Undigested) {
    const { projectName, sessionId } = ref;
    if (!scans.has(projectName)) {
      scans.set(projectName, undefined);
      return finder.find(ref);
    }
    const scan =
      scans.get(projectName) ??
      new Map(finder.scanProject(projectName).sessions.map((one) => [one.sessionId, one]));
    scans.set(projectName, scan);
    return scan.get(sessionId);
  }
  return (session) => {
    try {
      const files = find(session);
      return files && { session, files };
    } catch {
      return undefined; // The scanner reports a project that cannot be read.
    }
  };
}

export function* inBatches(sessions: readonly Undigested[]): Generator<Undigested[]> {
  let batch: Undigested[] = [];
  let bytes = 0;
  for (const session of sessions) {
    batch.push(session);
    bytes += session.bytes;
    if (batch.length < BATCH_SESSIONS && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
