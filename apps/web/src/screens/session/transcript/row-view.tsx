import { createEffect, createMemo, Match, Show, Switch } from 'solid-js';
import { api } from '../../../api/client.ts';
import { formatDateTime } from '../../../lib/format.ts';
import { links } from '../../../lib/links.ts';
import { BodyView } from '../content/body-view.tsx';
import { useSession } from '../session-context.ts';
import type { Row, RowOf, Source } from '../types.ts';
import { Citations } from './citations.tsx';
import { EventRow, UnknownRow } from './event-row.tsx';
import { FoldedLines } from './folded-lines.tsx';
import { keyOf } from './layout.ts';
import { MarkBar } from './mark-bar.tsx';
import { PromptRow, ThinkingRow } from './message-rows.tsx';
import { useReading } from './reading.ts';
import { isOpenAtFirst, ToolRow } from './tool-row.tsx';

/** What every kind of row is given. */
export interface RowProps<Kind extends Row['kind']> {
  source: Source;
  row: RowOf<Kind>;
  isOpen: boolean;
  onToggle: () => void;
  onShowAll: () => Promise<void>;
}

/** The frame of a row: its line number, its content, and the verdicts that rest on it. */
export function RowView(props: { source: Source; row: Row }) {
  const { ref, place, query } = useSession();
  const { marked, markInPlace, opened, setOpened, wholeRows, setWholeRows } = useReading();
  const { source } = props;
  const { index } = props.row;
  const key = keyOf({ source, index });
  const resultLine = () => (props.row.kind === 'tool' ? props.row.resultLine : null);
  const isMarked = createMemo(() => marked()?.source === source && marked()?.index === index);

  // A whole row is fetched once, and no longer serves when its result has come or its file was rewritten.
  const wholeKey = () => `${props.row.line} ${props.row.time} ${resultLine()} ${key}`;
  const row = () => wholeRows[wholeKey()] ?? props.row;
  const isOpen = () => opened[key] ?? (props.row.kind === 'tool' && isOpenAtFirst(props.row));
  const shared = {
    source,
    onToggle: () => setOpened(key, !isOpen()),
    onShowAll: async () => setWholeRows(wholeKey(), await api.sessions.row.query({ ...ref, source, index })),
  };

  // A match can lie in the part that was cut.
  createEffect(() => {
    if (!isMarked() || !query() || wholeRows[wholeKey()]) return;
    const shown = props.row;
    const bodies = shown.kind === 'tool' ? [shown.input, shown.output] : 'body' in shown ? [shown.body] : [];
    const hidesMatch = bodies.some(
      (body) => body?.omitted && !body.text.toLowerCase().includes(query().toLowerCase()),
    );
    if (hidesMatch) shared.onShowAll().catch(() => {});
  });

  // Bookkeeping follows nearly every row, and hooks every call. To show them all would bury the conversation.
  const showsFolded = () => {
    const { kind, foldedCount, hasFoldedText } = props.row;
    const isNotable = kind === 'preamble' || (hasFoldedText && (kind !== 'tool' || opened[key]));
    return foldedCount > 0 && (isNotable || isMarked());
  };

  const as = <Kind extends Row['kind']>(kind: Kind) => row().kind === kind && (row() as RowOf<Kind>);

  function mark(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    markInPlace({ source, line: props.row.line });
  }

  return (
    <div
      data-row={props.row.kind}
      aria-current={isMarked() ? 'location' : undefined}
      class="grid grid-cols-[auto_minmax(0,1fr)] pr-2 sm:pr-4"
      classList={{ 'bg-highlight/20 shadow-[inset_3px_0_var(--color-warn)]': isMarked() }}
    >
      <Citations source={source} lines={[props.row.line, resultLine(), isMarked() ? place()?.line : null]} />
      <a
        href={links.session(ref, { source, line: props.row.line })}
        data-row-link={props.row.kind === 'reply' || props.row.kind === 'prompt' ? '' : undefined}
        aria-label={`Line ${props.row.line}`}
        title={props.row.time ? formatDateTime(props.row.time) : undefined}
        class="col-start-1 h-7 w-9 scroll-mt-12 select-none rounded pr-2 text-right text-2xs text-faint tabular-nums leading-7 -outline-offset-2 hover:text-accent sm:w-14 sm:pr-3"
        classList={{ 'mt-3.5': props.row.kind === 'prompt', 'mt-1': props.row.kind === 'reply' }}
        on:click={mark}
      >
        {props.row.line}
      </a>
      <div>
        <Switch>
          <Match when={as('prompt')}>{(row) => <PromptRow {...shared} row={row()} isOpen />}</Match>
          <Match when={as('reply')}>
            {(row) => (
              <div class="px-2 py-2 text-base">
                <BodyView body={row().body} onShowAll={shared.onShowAll} />
              </div>
            )}
          </Match>
          <Match when={as('thinking')}>
            {(row) => <ThinkingRow {...shared} row={row()} isOpen={isOpen()} />}
          </Match>
          <Match when={as('tool')}>{(row) => <ToolRow {...shared} row={row()} isOpen={isOpen()} />}</Match>
          <Match when={as('event')}>{(row) => <EventRow {...shared} row={row()} isOpen={isOpen()} />}</Match>
          <Match when={as('unknown')}>
            {(row) => <UnknownRow {...shared} row={row()} isOpen={isOpen()} />}
          </Match>
        </Switch>
        <Show when={showsFolded()}>
          <FoldedLines source={source} row={props.row} isMarked={isMarked()} />
        </Show>
        <Show when={isMarked() && place()}>
          {(at) => <MarkBar place={{ source, line: at().line }} row={props.row} />}
        </Show>
      </div>
    </div>
  );
}
