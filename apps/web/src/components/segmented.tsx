import { createUniqueId, Index } from 'solid-js';
import type { Option } from './select.tsx';

interface SegmentedProps<Value extends string> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One choice of a few, all in view. */
export function Segmented<Value extends string>(props: SegmentedProps<Value>) {
  const name = createUniqueId();
  return (
    <div
      role="radiogroup"
      aria-label={props.label}
      class="inline-flex h-8 shrink-0 rounded-md border bg-subtle p-0.5"
    >
      <Index each={props.options}>
        {(option) => (
          <label class="relative flex grow items-center justify-center whitespace-nowrap rounded px-2.5 font-medium text-muted outline-accent hover:text-ink has-checked:bg-surface has-checked:text-ink has-checked:ring has-checked:ring-line-strong has-focus-visible:outline-2">
            <input
              type="radio"
              class="absolute inset-0 size-full cursor-pointer appearance-none outline-none"
              name={name}
              checked={option().value === props.value}
              onChange={() => props.onChange(option().value)}
            />
            {option().label}
          </label>
        )}
      </Index>
    </div>
  );
}
