import type { Query, QueryClient } from '@tanstack/solid-query';

const MIN_REST_MS = 250;
/** A query rests this many times as long as it took, so that a costly one cannot keep the server busy. */
const REST_FACTOR = 4;
/** These read only what has been appended, and a reader is watching for it. */
const LIVE_PROCEDURES: readonly unknown[] = ['entries', 'outline'];
const LIVE_REST_MS = 100;

const restMsAfter = ({ queryKey: [, procedure] }: Query, tookMs: number) =>
  LIVE_PROCEDURES.includes(procedure) ? LIVE_REST_MS : Math.max(MIN_REST_MS, tookMs * REST_FACTOR);

/**
 * Returns a function that brings a query up to date. However often it is called, the query has one
 * request under way at most, and its last request begins after the last call.
 */
export function createRefresher(client: QueryClient) {
  const due = new Set<Query>();
  const busy = new Set<Query>();

  return async (query: Query) => {
    due.add(query);
    if (busy.has(query)) return;
    busy.add(query);
    while (due.has(query)) {
      // An answer that is on its way may be older than the change.
      await query.promise?.catch(() => {});
      due.delete(query);
      const startedAt = performance.now();
      await client.invalidateQueries({ queryKey: query.queryKey, exact: true });
      const restMs = restMsAfter(query, performance.now() - startedAt);
      await new Promise((resolve) => setTimeout(resolve, restMs));
    }
    busy.delete(query);
  };
}
