import Search from 'lucide-solid/icons/search';
import { createEffect, onCleanup } from 'solid-js';
import { onShortcut } from '../lib/shortcut.ts';

const TYPING_PAUSE_MS = 180;

interface SearchInputProps {
  /** Also the placeholder. */
  label: string;
  value: string;
  /** Called once typing pauses. */
  onChange: (text: string) => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  class?: string;
}

/** The `/` key moves the focus here. */
export function SearchInput(props: SearchInputProps) {
  let input: HTMLInputElement | undefined;
  let timer: number | undefined;

  function change(text: string) {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      timer = undefined;
      props.onChange(text);
    }, TYPING_PAUSE_MS);
  }

  createEffect(() => {
    const text = props.value;
    // What is being typed is newer than the value.
    if (input && timer === undefined) input.value = text;
  });
  onShortcut('/', () => input?.select());
  onCleanup(() => clearTimeout(timer));

  return (
    <span class={`relative inline-flex items-center ${props.class ?? ''}`}>
      <Search size={14} class="pointer-events-none absolute left-2.5 text-faint" />
      <input
        ref={input}
        type="search"
        aria-label={props.label}
        placeholder={props.label}
        class="peer control w-full pl-8"
        onInput={(event) => change(event.currentTarget.value)}
        onKeyDown={(event) => props.onKeyDown?.(event)}
      />
      <kbd class="pointer-events-none absolute right-2 hidden rounded border px-1.5 font-sans text-faint text-xs sm:peer-placeholder-shown:block">
        /
      </kbd>
    </span>
  );
}
