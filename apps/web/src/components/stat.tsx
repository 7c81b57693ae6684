import type { JSX, ParentProps } from 'solid-js';
import { TONE_TEXT, type Tone } from './tone.ts';

/** A strip of `Stat`s that wraps on a narrow screen. */
export function Stats(props: ParentProps) {
  return <dl class="flex flex-wrap gap-px overflow-clip rounded-lg border bg-line">{props.children}</dl>;
}

export function Stat(props: { label: string; value: JSX.Element; hint?: JSX.Element; tone?: Tone }) {
  return (
    <div class="min-w-0 flex-1 basis-36 bg-surface px-4 py-3">
      <dt class="truncate font-medium text-faint text-xs">{props.label}</dt>
      <dd
        class={`mt-0.5 truncate font-semibold text-xl tabular-nums tracking-tight ${props.tone ? TONE_TEXT[props.tone] : ''}`}
      >
        {props.value}
      </dd>
      <dd class="truncate text-faint text-xs first-letter:uppercase empty:hidden">{props.hint}</dd>
    </div>
  );
}
