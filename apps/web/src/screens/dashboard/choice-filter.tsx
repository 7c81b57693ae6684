import { createMemo, createSignal, For, Show } from 'solid-js';
import { formatCount } from '../../lib/format.ts';

const SEARCHABLE_FROM = 9;

interface ChoiceFilterProps {
  label: string;
  options: readonly { value: string; count: number }[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function ChoiceFilter(props: ChoiceFilterProps) {
  const [text, setText] = createSignal('');
  const counts = createMemo(() => new Map(props.options.map(({ value, count }) => [value, count])));
  // A chosen value stays on offer when no session has it any more, or it could not be unchosen.
  const values = () =>
    [...new Set([...counts().keys(), ...props.chosen])].filter((value) =>
      value.toLowerCase().includes(text().toLowerCase()),
    );
  const toggle = (value: string, isChosen: boolean) =>
    props.onChange(isChosen ? [...props.chosen, value] : props.chosen.filter((other) => other !== value));

  return (
    <>
      <Show when={props.options.length >= SEARCHABLE_FROM || text()}>
        <input
          type="search"
          aria-label={`Find a value of ${props.label}`}
          placeholder="Find a value"
          class="control w-full"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Show>
      <div class="-mx-2 max-h-56 overflow-y-auto">
        <For each={values()}>
          {(value) => (
            <label
              class="flex h-7 cursor-pointer items-center gap-2 rounded px-2 hover:bg-subtle"
              title={value}
            >
              <input
                type="checkbox"
                checked={props.chosen.includes(value)}
                onChange={(event) => toggle(value, event.currentTarget.checked)}
              />
              <span class="truncate">{value || '(empty)'}</span>
              <span class="ml-auto text-faint text-xs tabular-nums">
                {formatCount(counts().get(value) ?? 0)}
              </span>
            </label>
          )}
        </For>
      </div>
    </>
  );
}
