import { createWindowVirtualizer } from '@tanstack/solid-virtual';
import { createEffect, createMemo, createSignal, For, Index, onCleanup, onMount, Show } from 'solid-js';
import { Button } from '../../../components/button.tsx';
import { Notice } from '../../../components/notice.tsx';
import { EmptyState, LoadingState } from '../../../components/states.tsx';
import { AgentHeading } from './agent-heading.tsx';
import { keyOf, type Slot } from './layout.ts';
import { useReading } from './reading.ts';
import { RowView } from './row-view.tsx';
import { holdScroll } from './scroll-hold.ts';
import { highlightMatches } from './search-highlight.ts';
import { createWindows } from './windows.ts';

const ESTIMATED_ROW_PX = 48;
/** The navigation bar and the toolbar. */
const STUCK_PX = 92;
/** A jump leaves a glimpse of what came before. */
const JUMP_OFFSET_PX = STUCK_PX + 100;
const MAX_INDENTS = 4;

/** Only the rows in view have elements. The page itself scrolls, so every key and gesture works as usual. */
export function RowList() {
  const { layout, outline, setSourceAtTop } = useReading();
  const [listTop, setListTop] = createSignal(0);
  let list!: HTMLDivElement;

  const keyAt = createMemo(() => {
    const { slotAt } = layout();
    return (position: number) => keyOf(slotAt(position));
  });
  const virtualizer = createWindowVirtualizer<HTMLDivElement>({
    get count() {
      return layout().count;
    },
    get getItemKey() {
      return keyAt();
    },
    get scrollMargin() {
      return listTop();
    },
    onChange(list) {
      const top = (list.scrollOffset ?? 0) + STUCK_PX;
      const item = top > listTop() ? list.getVirtualItemForOffset(top) : undefined;
      setSourceAtTop(item && layout().slotAt(item.index).source);
    },
    estimateSize: () => ESTIMATED_ROW_PX,
    overscan: 6,
    scrollPaddingStart: JUMP_OFFSET_PX,
  });

  const shown = createMemo(() => {
    const { slotAt, count } = layout();
    const items = virtualizer.getVirtualItems().filter(({ index }) => index < count);
    return new Map(items.map((item) => [keyOf(slotAt(item.index)), { item, slot: slotAt(item.index) }]));
  });
  const windows = createWindows(() => [...shown().values()].map(({ slot }) => slot));
  const offset = () => (virtualizer.getVirtualItems()[0]?.start ?? listTop()) - listTop();

  onMount(() => {
    const observer = new ResizeObserver(() => {
      const top = list.getBoundingClientRect().top + scrollY;
      // On a phone the results lie above, and their coming must not move what is being read.
      if (listTop() > 0 && scrollY > listTop()) scrollBy(0, top - listTop());
      setListTop(top);
    });
    observer.observe(document.body);
    onCleanup(() => observer.disconnect());
    highlightMatches(list);
  });
  holdScroll(virtualizer, listTop);

  function Item(props: { key: string }) {
    // An item that leaves the view is told so just before it is removed.
    const placed = createMemo<{ item: { index: number; size: number }; slot: Slot } | undefined>(
      (last) => shown().get(props.key) ?? last,
    );
    const { source = 'session', index, depth = 0 } = placed()?.slot ?? {};
    const row = createMemo(() => (index === undefined ? undefined : windows.rowAt({ source, index })));
    const isReady = createMemo(() => index === undefined || row() !== undefined);
    let element!: HTMLDivElement;
    createEffect(() => isReady() && virtualizer.measureElement(element));
    onCleanup(() => queueMicrotask(() => virtualizer.measureElement(null)));

    return (
      <div ref={element} data-index={placed()?.item.index} data-source={source} class="flex">
        <Index each={Array.from({ length: Math.min(depth, MAX_INDENTS) })}>
          {() => <div class="ml-2.5 shrink-0 border-accent/35 border-l-2 sm:first:ml-[4.45rem]" />}
        </Index>
        <div class="min-w-0 flex-1">
          <Show when={isReady()} fallback={<Placeholder height={placed()?.item.size} />}>
            <Show when={row()} fallback={<AgentHeading source={source} />}>
              {(row) => <RowView source={source} row={row()} />}
            </Show>
          </Show>
        </div>
      </div>
    );
  }

  return (
    <>
      <Show when={windows.failed()[0]?.error}>
        {(error) => (
          <div class="sticky top-24 z-10 p-3">
            <Notice
              tone="fail"
              title="The transcript could not be loaded"
              actions={
                <Button size="sm" onClick={() => windows.failed().map((query) => query.refetch())}>
                  Try again
                </Button>
              }
            >
              {error().message}
            </Notice>
          </div>
        )}
      </Show>
      <Show when={layout().count === 0 && windows.failed().length === 0}>
        <Show when={outline.data} fallback={<LoadingState rows={10} />}>
          <EmptyState title="Nothing has been written yet">Lines appear here as they are added.</EmptyState>
        </Show>
      </Show>
      <div ref={list} class="my-2 " style={{ height: `${virtualizer.getTotalSize()}px` }}>
        <div style={{ transform: `translateY(${offset()}px)` }}>
          <For each={[...shown().keys()]}>{(key) => <Item key={key} />}</For>
        </div>
      </div>
    </>
  );
}

function Placeholder(props: { height: number | undefined }) {
  return (
    <div class="flex animate-appear items-center pl-16" style={{ height: `${props.height}px` }}>
      <div class="h-2.5 w-2/5 rounded-full bg-line" />
    </div>
  );
}
