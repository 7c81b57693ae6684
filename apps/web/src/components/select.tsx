import ChevronDown from 'lucide-solid/icons/chevron-down';
import { Index, Show } from 'solid-js';

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

interface SelectProps<Value extends string> {
  label: string;
  options: readonly Option<Value>[];
  value: Value | '';
  onChange: (value: Value) => void;
  /** Makes it a filter: this is the label of the empty value, and any other choice stands out. */
  all?: string;
  class?: string;
}

/** The browser's own select, which has type-ahead and suits a phone. */
export function Select<Value extends string>(props: SelectProps<Value>) {
  const isUnlisted = () => props.value && !props.options.some((option) => option.value === props.value);
  return (
    <span class={`relative inline-flex min-w-0 items-center ${props.class ?? ''}`}>
      <select
        aria-label={props.label}
        class="control field-sizing-content w-full max-w-56 appearance-none truncate pr-7 hover:bg-subtle data-active:border-accent/40 data-active:bg-accent-soft data-active:text-accent"
        data-active={props.all && props.value ? '' : undefined}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        <Show when={props.all}>
          <option value="" selected={!props.value}>
            {props.all}
          </option>
        </Show>
        <Show when={isUnlisted()}>
          <option selected>{props.value}</option>
        </Show>
        <Index each={props.options}>
          {(option) => (
            <option value={option().value} selected={option().value === props.value}>
              {option().label}
            </option>
          )}
        </Index>
      </select>
      <ChevronDown size={14} class="pointer-events-none absolute right-2 text-faint" />
    </span>
  );
}
