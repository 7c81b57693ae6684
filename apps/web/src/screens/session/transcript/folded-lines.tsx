import ChevronRight from 'lucide-solid/icons/chevron-right';
import { createEffect, createSignal, For, Show } from 'solid-js';
import { createQuery } from '../../../api/query.ts';
import { Button } from '../../../components/button.tsx';
import { Loaded } from '../../../components/states.tsx';
import { plural } from '../../../lib/format.ts';
import { CARD } from '../content/body-view.tsx';
import { useSession } from '../session-context.ts';
import type { Row, Source } from '../types.ts';
import { keyOf } from './layout.ts';
import { RawLine } from './raw-line.tsx';
import { useReading } from './reading.ts';

const PAGE_LINES = 30;

/** The injected context and bookkeeping that follow a row. */
export function FoldedLines(props: { source: Source; row: Row; isMarked: boolean }) {
  const { place } = useSession();
  const { opened, setOpened } = useReading();
  const key = `folded ${keyOf({ source: props.source, index: props.row.index })}`;
  const markedLine = () => {
    const { row } = props;
    const line = props.isMarked ? place()?.line : undefined;
    const isShown =
      (line === row.line && row.kind !== 'preamble') || (row.kind === 'tool' && line === row.resultLine);
    return isShown ? undefined : line;
  };
  createEffect(() => markedLine() && setOpened(key, true));

  return (
    <>
      <button
        type="button"
        aria-expanded={opened[key] ?? false}
        class="group/folded flex h-6 items-center gap-1 rounded px-2 text-faint text-xs hover:text-ink"
        classList={{ 'my-0.5': props.row.kind === 'preamble' }}
        onClick={() => setOpened(key, !opened[key])}
      >
        <ChevronRight size={12} class="group-aria-expanded/folded:rotate-90" />
        {plural(props.row.foldedCount, 'system line')}
      </button>
      <Show when={opened[key]}>
        <Lines source={props.source} index={props.row.index} markedLine={markedLine()} />
      </Show>
    </>
  );
}

function Lines(props: { source: Source; index: number; markedLine: number | undefined }) {
  const { ref } = useSession();
  const { source, index } = props;
  const [cursor, setCursor] = createSignal<number>();
  const [openLine, setOpenLine] = createSignal<number>();
  const folded = createQuery('sessions.folded', () => ({
    ...ref,
    ...{ source, index, limit: PAGE_LINES },
    ...(cursor() === undefined ? { line: props.markedLine } : { cursor: cursor() }),
  }));
  createEffect(() => {
    setOpenLine(props.markedLine);
    setCursor(undefined);
  });

  return (
    <div class={`${CARD} text-xs sm:ml-7.5`}>
      <Loaded query={folded} rows={1}>
        {(page) => (
          <>
            <For each={page().items}>
              {(item) => (
                <div>
                  <button
                    type="button"
                    aria-expanded={openLine() === item.line}
                    class="flex h-7 w-full items-center gap-2.5 px-3 text-left -outline-offset-2 hover:bg-subtle"
                    onClick={() => setOpenLine(openLine() === item.line ? undefined : item.line)}
                  >
                    <span class="text-faint tabular-nums">{item.line}</span>
                    <span class="shrink-0 font-medium text-muted">{item.label}</span>
                    <span class="truncate text-faint">{item.preview}</span>
                  </button>
                  <Show when={openLine() === item.line}>
                    <div class="border-t bg-surface">
                      <RawLine place={{ source, line: item.line }} prefersText />
                    </div>
                  </Show>
                </div>
              )}
            </For>
            <Show when={page().total > PAGE_LINES}>
              <div class="flex justify-end gap-1.5 p-1.5">
                <Button
                  size="sm"
                  disabled={page().cursor === 0}
                  onClick={() => setCursor(page().cursor - PAGE_LINES)}
                >
                  Earlier
                </Button>
                <Button
                  size="sm"
                  disabled={!page().nextCursor}
                  onClick={() => setCursor(page().cursor + PAGE_LINES)}
                >
                  Later
                </Button>
              </div>
            </Show>
          </>
        )}
      </Loaded>
    </div>
  );
}
