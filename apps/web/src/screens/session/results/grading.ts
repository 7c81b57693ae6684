import { createComputed, createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import { createStore, reconcile } from 'solid-js/store';
import { api } from '../../../api/client.ts';
import { createQuery, type Query } from '../../../api/query.ts';
import { groupBy } from '../../../lib/group-by.ts';
import type { Place, ResultItem, SessionDetails, SessionRef } from '../types.ts';
import { arrange, keyOf, type ShownItem } from './items.ts';

/** How long a growing session must be still before it is graded again. */
const QUIET_MS = 1500;
const OPENING_WAIT_MS = 1000;

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** A session's results. They are asked for on opening, after the session has grown, and after a reload. */
export function createGrading(ref: SessionRef, details: Query<SessionDetails>) {
  const results = createQuery('results.get', () => ref);
  const status = createQuery('queue.status');
  const [items, setItems] = createStore<ShownItem[]>([]);
  const [error, setError] = createSignal<Error>();
  const [isOpening, setOpening] = createSignal(true);
  /** When each result that was there on opening was made. */
  const cachedAt = createMemo<Map<string, number | null> | undefined>(
    (known) =>
      known ?? (results.data && new Map(results.data.items.map((item) => [keyOf(item), item.ranAt]))),
  );

  const show = (next: ResultItem[]) =>
    setItems((shown) => reconcile(arrange(next, copyOf(shown)), { key: 'key' })(shown));
  // Reading all of it is what makes this follow a change to any part.
  createComputed(on(() => copyOf(results.data?.items ?? []), show));

  async function ensure(waiting?: AbortSignal) {
    try {
      await api.results.ensure.mutate({ ...ref, wait: waiting !== undefined }, { signal: waiting });
      setError(undefined);
      results.refetch();
    } catch (cause) {
      if (!waiting?.aborted) setError(cause as Error);
      // The request may never have left a busy browser.
      else if (items.some(({ kind, state }) => kind !== 'actions' && state === 'idle')) await ensure();
    }
  }

  // Waiting brings quick verdicts sooner than the coalesced updates do. Slow ones come by those, since a
  // browser has few connections to spare. The jobs go on when the wait ends.
  // It starts after the first look at the results, which is what tells the cached ones.
  const hasLooked = createMemo(() => cachedAt() !== undefined);
  createEffect(
    on(hasLooked, (has) => has && ensure(AbortSignal.timeout(OPENING_WAIT_MS)).then(() => setOpening(false))),
  );

  let timer: number | undefined;
  onChanged(
    () => details.data?.contentHash,
    () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => ensure(), QUIET_MS);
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
    ensure: () => ensure(),
    isOpening,
    isPaused: () => status.data?.isPaused ?? false,
    isCached: (item: ShownItem) => item.ranAt !== null && cachedAt()?.get(item.key) === item.ranAt,
    /** The sources in which a failure has evidence. */
    failedSources: createMemo(
      () =>
        new Set(
          [...citations().values()]
            .flat()
            .filter(({ item }) => item.outcome === 'fail')
            .map(({ at }) => at.source),
        ),
    ),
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
