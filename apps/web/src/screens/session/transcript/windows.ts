import { type Accessor, createEffect, createMemo, mapArray } from 'solid-js';
import { createQuery } from '../../../api/query.ts';
import { useSession } from '../session-context.ts';
import type { RowAddress, Source } from '../types.ts';
import type { Slot } from './layout.ts';
import { useReading } from './reading.ts';

const WINDOW_ROWS = 40;

const windowOf = ({ source, index }: RowAddress) => `${index - (index % WINDOW_ROWS)} ${source}`;

/** Keeps the rows in and near view loaded, a window at a time. */
export function createWindows(slots: Accessor<Slot[]>) {
  const { ref } = useSession();
  const { outline, totalOf, sawRows } = useReading();

  const wanted = createMemo(() => {
    const keys = new Set(slots().length === 0 ? [windowOf({ source: 'session', index: 0 })] : []);
    for (const { source, index } of slots()) {
      if (index === undefined) continue;
      // The neighbours too, so that steady scrolling never meets a row that has not come.
      for (const near of [index, index - WINDOW_ROWS / 2, index + WINDOW_ROWS / 2]) {
        if (near >= 0 && near < totalOf(source)) keys.add(windowOf({ source, index: near }));
      }
    }
    return [...keys];
  });

  const loaded = mapArray(wanted, (key) => {
    const [cursor, source] = [Number.parseInt(key, 10), key.slice(key.indexOf(' ') + 1) as Source];
    const query = createQuery('sessions.entries', () => ({ ...ref, source, cursor, limit: WINDOW_ROWS }));
    createEffect(() => source === 'session' && sawRows(query.data?.total ?? 0));
    // A call whose result lay far beyond the window was shown as pending.
    createEffect(() => outline.data && query.data?.isPartial && query.refetch());
    return [key, query] as const;
  });
  const queries = createMemo(() => new Map(loaded()));

  return {
    rowAt: (address: RowAddress) =>
      queries().get(windowOf(address))?.data?.items[address.index % WINDOW_ROWS],
    failed: () => [outline, ...queries().values()].filter((query) => query.error),
  };
}
