import Brain from 'lucide-solid/icons/brain';
import Undo2 from 'lucide-solid/icons/undo-2';
import { Show } from 'solid-js';
import { formatClock } from '../../../lib/format.ts';
import { BodyView } from '../content/body-view.tsx';
import { Images } from '../content/images.tsx';
import { PlaceLink } from '../place-link.tsx';
import { Disclosure, Preview } from './disclosure.tsx';
import type { RowProps } from './row-view.tsx';

export function PromptRow(props: RowProps<'prompt'>) {
  const isPerson = props.source === 'session';
  return (
    <div
      class="mt-3 mb-1 rounded-lg border px-3 py-2"
      classList={{ 'border-accent/20 bg-accent-soft': isPerson, 'bg-subtle': !isPerson }}
    >
      <p class="mb-0.5 flex flex-wrap items-center gap-x-2 text-faint text-xs">
        <span class={`font-semibold ${isPerson ? 'text-accent' : 'text-muted'}`}>
          {isPerson ? 'User' : 'Instruction'}
        </span>
        <Show when={props.row.isMidTurn}>
          <span>typed mid-turn</span>
        </Show>
        <Show when={props.row.replacesLine}>
          {(line) => (
            <PlaceLink
              place={{ source: props.source, line: line() }}
              class="flex items-center gap-1 hover:text-ink"
            >
              <Undo2 size={12} />
              rewound, in place of line {line()}
            </PlaceLink>
          )}
        </Show>
        <Show when={props.row.time}>
          {(time) => <time class="ml-auto tabular-nums">{formatClock(time())}</time>}
        </Show>
      </p>
      <div classList={{ 'text-base': isPerson }}>
        <BodyView body={props.row.body} onShowAll={props.onShowAll} />
      </div>
      <Show when={props.row.images}>
        {(images) => <Images source={props.source} images={images()} class="mt-2 mb-1" />}
      </Show>
    </div>
  );
}

export function ThinkingRow(props: RowProps<'thinking'>) {
  return (
    <>
      <Disclosure icon={Brain} isOpen={props.isOpen} onToggle={props.onToggle}>
        <span class="text-muted">Thinking</span>
        <Preview text={props.isOpen ? undefined : props.row.body.text} />
      </Disclosure>
      <Show when={props.isOpen}>
        <div class="mb-1.5 ml-3.5 border-l-2 pl-3.5 text-muted">
          <BodyView body={props.row.body} onShowAll={props.onShowAll} />
        </div>
      </Show>
    </>
  );
}
