import { createContext, createEffect, createMemo, createSignal, on, untrack, useContext } from 'solid-js';
import { createStore } from 'solid-js/store';
import { createQuery } from '../../../api/query.ts';
import { useSession } from '../session-context.ts';
import type { Place, Row, Source } from '../types.ts';
import { type Agent, keyOf, layOut, lineage, linkAgents } from './layout.ts';

/** What is known about the transcript's shape, and what the reader has opened. It outlives rows' elements. */
export function createReading() {
  const { ref, details, place, setPlace, jumpCount } = useSession();
  const outline = createQuery('sessions.outline', () => ref);
  const located = createQuery('sessions.entries', () => {
    const at = place();
    return at ? { ...ref, ...at, limit: 1 } : null;
  });
  const [opened, setOpened] = createStore<Record<string, boolean>>({});
  const [wholeRows, setWholeRows] = createStore<Record<string, Row>>({});
  /** Until the outline has come, only the windows tell how long the main thread is at least. */
  const [rowsSeen, setRowsSeen] = createSignal(0);
  /** The source of the row at the top of the view, once the page's own heading has scrolled away. */
  const [sourceAtTop, setSourceAtTop] = createSignal<Source>();
  const [isFollowing, setFollowing] = createSignal(false);

  const agents = createMemo(() =>
    outline.data && details.data
      ? linkAgents(outline.data, details.data.subagents)
      : new Map<Source, Agent>(),
  );
  const totals = createMemo(() => new Map(outline.data?.sources.map(({ source, total }) => [source, total])));
  const totalOf = (source: Source) => totals().get(source) ?? (source === 'session' ? rowsSeen() : 0);
  const headingOf = (source: Source) => keyOf({ source, index: undefined });
  const layout = createMemo(() => layOut(agents(), totalOf, (source) => opened[headingOf(source)] ?? false));

  const isLocated = () => place() !== undefined && !located.isOutdated;
  /** The row that shows the URL's place. */
  const marked = createMemo(
    () => {
      const found = isLocated() && located.data?.found;
      return found ? { ...found } : undefined;
    },
    undefined,
    { equals: (a, b) => a?.source === b?.source && a?.index === b?.index },
  );

  function sawRows(total: number) {
    setRowsSeen((seen) => Math.max(seen, total));
  }

  createEffect(() => marked()?.source === 'session' && sawRows(located.data?.total ?? 0));
  const markedLineage = createMemo(() => lineage(agents(), marked()?.source ?? 'session').join('/'));
  createEffect(
    on([marked, markedLineage, jumpCount], ([row]) => {
      if (!row) return;
      setOpened(keyOf(row), true);
      for (const source of lineage(untrack(agents), row.source)) setOpened(headingOf(source), true);
    }),
  );

  let clicked: Place | undefined;

  return {
    /** Marks a row that the reader is already looking at, so the page stays where it is. */
    markInPlace(at: Place) {
      clicked = at;
      setPlace(at);
    },
    isMarkedInPlace({ source, line }: Place) {
      const wasClicked = clicked?.source === source && clicked.line === line;
      clicked = undefined;
      return wasClicked;
    },
    outline,
    agents,
    layout,
    totalOf,
    sawRows,
    marked,
    isPlaceMissing: () => isLocated() && (located.data?.found === null || located.error !== null),
    opened,
    setOpened,
    wholeRows,
    setWholeRows,
    sourceAtTop,
    setSourceAtTop,
    isFollowing,
    setFollowing,
  };
}

export const ReadingContext = createContext<ReturnType<typeof createReading>>();

export function useReading() {
  const reading = useContext(ReadingContext);
  if (!reading) throw new Error('Only the transcript provides a reading.');
  return reading;
}
