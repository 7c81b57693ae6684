import type { ParentProps } from 'solid-js';
import { TONE_SOFT, TONE_TEXT, type Tone } from './tone.ts';

export function Badge(props: ParentProps<{ tone?: Tone; title?: string; class?: string }>) {
  const tone = () => props.tone ?? 'neutral';
  return (
    <span
      title={props.title}
      class={`inline-flex h-5 shrink-0 items-center gap-1 whitespace-nowrap rounded px-1.5 font-medium text-xs tabular-nums ${TONE_SOFT[tone()]} ${TONE_TEXT[tone()]} ${props.class ?? ''}`}
    >
      {props.children}
    </span>
  );
}
