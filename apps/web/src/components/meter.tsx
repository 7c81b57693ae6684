import { TONE_TEXT, type Tone } from './tone.ts';

/** A share from 0 to 1, as a bar. */
export function Meter(props: { label: string; value: number; tone?: Tone; class?: string }) {
  return (
    <div
      role="progressbar"
      aria-label={props.label}
      aria-valuenow={Math.floor(props.value * 100)}
      class={`h-1.5 overflow-clip rounded-full bg-line ${TONE_TEXT[props.tone ?? 'accent']} ${props.class ?? ''}`}
    >
      <div
        class="h-full rounded-full bg-current transition-[width] duration-300"
        style={{ width: `${props.value * 100}%` }}
      />
    </div>
  );
}
