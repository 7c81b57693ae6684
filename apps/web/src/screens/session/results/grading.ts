import { createComputed, createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import { createStore, reconcile } from 'solid-js/store';
import { api } from '../../../api/client.ts';
import { createQuery, type Query } from '../../../api/query.ts';
import { groupBy } from '../../../lib/group-by.ts';
import type { Place, ResultItem, SessionDetails, SessionRef } from '../types.ts';
import { arrange, keyOf, type ShownItem } from './items.ts';

/** How long a growing session must be still before it is graded again. */
const QUIET_MS = 1500;

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** A session's results. They are asked for on opening, after the session has grown, and after a reload. */
export function createGrading(ref: SessionRef, details: Query<SessionDetails>) {
  const results = createQuery('results.get', () => ref);
  const status = createQuery('queue.status');
  const [items, setItems] = createStore<ShownItem[]>([]);
  const [error, setError] = createSignal<Error>();
  /** When each result that needed no work on opening was made. */
  const [cachedAt, setCachedAt] = createSignal<Map<string, number | null>>();

  const show = (next: ResultItem[]) =>
    setItems((shown) => reconcile(arrange(next, copyOf(shown)), { key: 'key' })(shown));
  // Reading all of it is what makes this follow a change to any part.
  createComputed(on(() => copyOf(results.data?.items ?? []), show));

  async function ensure() {
    try {
      const answer = await api.results.ensure.mutate(ref);
      const cached = answer.items.filter(({ state, result }) => state === 'finished' && result?.cached);
      setCachedAt((known) => known ?? new Map(cached.map((item) => [keyOf(item), item.ranAt])));
      setError(undefined);
    } catch (cause) {
      setError(cause as Error);
    }
  }
  void ensure();

  let timer: number | undefined;
  onChanged(
    () => details.data?.contentHash,
    () => {
      clearTimeout(timer);
      timer = window.setTimeout(ensure, QUIET_MS);
    },
  );
  onChanged(() => status.data?.evalsLoadedAt, ensure);
  onCleanup(() => clearTimeout(timer));

  const citations = createMemo(() =>
    groupBy(
      items.flatMap((item) =>
        item.kind === 'evals' && !item.isEarlier
          ? (item.result?.evidence ?? []).map((at) => ({ at, item }))
          : [],
      ),
      ({ at }) => `${at.line} ${at.source}`,
    ),
  );

  return {
    results,
    items,
    /** Why the session could not be graded. */
    error,
    ensure,
    isPaused: () => status.data?.isPaused ?? false,
    isCached: (item: ShownItem) => item.ranAt !== null && cachedAt()?.get(item.key) === item.ranAt,
    /** The evals that give a place as evidence. */
    citing: ({ source, line }: Place) =>
      citations()
        .get(`${line} ${source}`)
        ?.map(({ item }) => item) ?? [],
  };
}

/** A value's first arrival is no change. */
function onChanged<T>(read: () => T | undefined, act: () => void) {
  createEffect(on(createMemo(read), (_, before) => before !== undefined && act()));
}
