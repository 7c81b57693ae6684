import { createContext, createMemo, createSignal, useContext } from 'solid-js';
import { createQuery } from '../../api/query.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { createGrading } from './results/grading.ts';
import type { Place, SessionRef, Source } from './types.ts';

const isSource = (text: string): text is Source => text === 'session' || text.startsWith('agent-');

/** What the parts of one session's page share. */
export function createSession(ref: SessionRef) {
  const details = createQuery('sessions.get', () => ref);
  const [url, setUrl] = useUrlState({ source: 'session', line: '', q: '' });
  const [jumpCount, setJumpCount] = createSignal(0);

  /** The place that the URL points at. */
  const place = createMemo<Place | undefined>(
    () =>
      isSource(url.source) && /^[1-9]\d{0,9}$/.test(url.line)
        ? { source: url.source, line: Number(url.line) }
        : undefined,
    undefined,
    { equals: (a, b) => a?.source === b?.source && a?.line === b?.line },
  );

  return {
    ref,
    details,
    grading: createGrading(ref, details),
    place,
    setPlace: (next?: Place) => setUrl({ source: next?.source, line: next?.line }),
    /** Rises when a link is followed, which must scroll even if the URL already names its place. */
    jumpCount,
    jumpAgain: () => setJumpCount((count) => count + 1),
    query: () => url.q.trim().slice(0, 200),
    typedQuery: () => url.q,
    setQuery: (q: string) => setUrl({ q }),
  };
}

export const SessionContext = createContext<ReturnType<typeof createSession>>();

export function useSession() {
  const session = useContext(SessionContext);
  if (!session) throw new Error('Only the session page provides a session.');
  return session;
}
