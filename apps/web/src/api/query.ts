import {
  keepPreviousData,
  QueryClient,
  QueryObserver,
  type QueryObserverResult,
  useQueryClient,
} from '@tanstack/solid-query';
import { getUntypedClient } from '@trpc/client';
import { batch, createComputed, createSignal, onCleanup, untrack } from 'solid-js';
import { createStore, reconcile } from 'solid-js/store';
import { api, type Input, type Output, type Path } from './client.ts';

export interface Query<Data> {
  /** Undefined until the first answer. While a new input loads, it holds the last one's answer. */
  readonly data: Data | undefined;
  readonly error: Error | null;
  /** `data` still belongs to an earlier input. */
  readonly isOutdated: boolean;
  refetch(): void;
}

/** Nothing polls or retries: the server says when an answer is stale, and a reconnection refetches all. */
export function createQueryClient() {
  return new QueryClient({
    defaultOptions: { queries: { retry: false, refetchOnWindowFocus: false, networkMode: 'always' } },
  });
}

/**
 * A live answer from the API; an input of `null` asks nothing. The data is a store that is updated in
 * place, so elements keep their focus and state. Objects in a list are matched by their `key` field,
 * or else by position.
 *
 * Solid Query's own `useQuery` suspends, and reconciles one input's answer into another's cache entry.
 */
export function createQuery<P extends Path, Data = Output<P>>(
  path: P,
  input?: () => Input<P> | null,
  select?: (answer: Output<P>) => Data,
): Query<Data> {
  const options = (value = input?.()) => ({
    queryKey: [...path.split('.'), value],
    queryFn: () => getUntypedClient(api).query(path, value) as Promise<Output<P>>,
    enabled: value !== null,
    placeholderData: keepPreviousData,
    select,
  });
  const observer = new QueryObserver<Output<P>, Error, Data>(useQueryClient(), untrack(options));
  const [store, setStore] = createStore<{ data?: Data }>({});
  const [result, setResult] = createSignal<QueryObserverResult<Data>>();

  const receive = (next: QueryObserverResult<Data>) =>
    batch(() => {
      if (next.data !== untrack(result)?.data) {
        setStore(reconcile({ data: structuredClone(next.data) }, { key: 'key', merge: true }));
      }
      setResult(next);
    });

  onCleanup(observer.subscribe(receive));
  createComputed(() => {
    observer.setOptions(options());
    receive(observer.getCurrentResult());
  });

  return {
    get data() {
      return store.data;
    },
    get error() {
      return result()?.error ?? null;
    },
    get isOutdated() {
      return result()?.isPlaceholderData ?? false;
    },
    refetch: () => void observer.refetch(),
  };
}

/** For `select`: gives a page's items a `key`, so that a row's elements follow it when the order changes. */
export function withKeys<Page extends { items: readonly object[] }>(
  page: Page,
  keyOf: (item: Page['items'][number]) => string | number,
): Page {
  return { ...page, items: page.items.map((item) => ({ ...item, key: keyOf(item) })) };
}

/** The input for one page of a list, counted from 1. */
export const paging = (page: number, limit: number) => ({ cursor: (page - 1) * limit, limit });
