import type { Output } from './client.ts';

export type Update = Output<'live.onUpdate'> extends AsyncIterable<infer Event> ? Event : never;

/** Whether an update from the server outdates the answer with this key: router, procedure and input. */
export function isOutdatedBy({ queue, changes }: Update, [router, procedure, input]: readonly unknown[]) {
  // The status comes with the update itself.
  if (router === 'auth' || (router === 'queue' && procedure === 'status')) return false;
  if (queue && (router === 'alerts' || (router === 'queue' && procedure === 'list'))) return true;
  if (!changes) return false;

  const { projectName, sessionId } = Object(input);
  if (changes.all || sessionId === undefined) return true;
  return changes.sessions.some(
    (change) =>
      change.projectName === projectName &&
      change.sessionId === sessionId &&
      (change.transcript || router === 'results'),
  );
}
