import { Show } from 'solid-js';

const DISC = 'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1Z';
const RING = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2Z';

interface Mark {
  label: string;
  class: string;
  /** A filled shape, which `stroke` then cuts through. Only what needs attention is filled. */
  fill?: string;
  stroke: string;
  dashes?: string;
}

const MARKS = {
  pass: { label: 'Pass', class: 'text-pass', stroke: 'm3.5 8.5 3 3 6-7' },
  fail: { label: 'Fail', class: 'text-fail', fill: DISC, stroke: 'm5.6 5.6 4.8 4.8m0-4.8-4.8 4.8' },
  error: {
    label: 'Error',
    class: 'text-warn',
    fill: 'M6.7 1.8a1.5 1.5 0 0 1 2.6 0l6.1 10.9a1.5 1.5 0 0 1-1.3 2.2H1.9a1.5 1.5 0 0 1-1.3-2.2Z',
    stroke: 'M8 5.7v3.3m0 2.9v.01',
  },
  skipped: { label: 'Skipped', class: 'text-faint', stroke: 'M5 8h6' },
  ungraded: { label: 'Not graded', class: 'text-faint opacity-70', stroke: RING, dashes: '0.1 3.67' },
  done: { label: 'Done', class: 'text-muted', stroke: `${RING}M5.7 8.2l1.6 1.6 3-3.4` },
  queued: { label: 'Queued', class: 'text-faint', stroke: `${RING}M8 5v3l2 1.2` },
  running: { label: 'Running', class: 'animate-spin text-accent', stroke: 'M8 2a6 6 0 1 1-6 6' },
} satisfies Record<string, Mark>;

/** An outcome, or how far a job is from having one. */
export type Verdict = keyof typeof MARKS;

export const verdictLabel = (verdict: Verdict) => MARKS[verdict].label;

/** Each verdict has a shape of its own, so that it reads without colour. `labelled` adds the word. */
export function VerdictMark(props: { verdict: Verdict; labelled?: boolean; label?: string; class?: string }) {
  const mark = (): Mark => MARKS[props.verdict];
  const label = () => props.label ?? mark().label;
  return (
    <span class={`inline-flex shrink-0 items-center gap-1.5 align-middle ${props.class ?? ''}`}>
      <svg
        viewBox="0 0 16 16"
        class={`size-4 ${mark().class}`}
        role="img"
        aria-label={label()}
        aria-hidden={props.labelled}
      >
        <path d={mark().fill} fill="currentColor" />
        <path
          d={mark().stroke}
          class={mark().fill ? 'stroke-surface' : 'stroke-current'}
          fill="none"
          stroke-width="1.6"
          stroke-linecap="round"
          stroke-linejoin="round"
          stroke-dasharray={mark().dashes}
        />
      </svg>
      <Show when={props.labelled}>{label()}</Show>
    </span>
  );
}
