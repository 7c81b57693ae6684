import { Index } from 'solid-js';
import { TONE_TEXT, type Tone } from '../../components/tone.ts';
import { formatPercent } from '../../lib/format.ts';

export interface Interval {
  low: number;
  high: number;
}

export const formatInterval = ({ low, high }: Interval) => `${formatPercent(low)} to ${formatPercent(high)}`;

interface IntervalBarProps {
  label: string;
  estimate: number;
  interval: Interval;
  /** The ends of the scale. */
  scale: Interval;
  /** Values to mark with an upright line, such as zero. */
  rules?: number[];
  tone?: Tone;
  class?: string;
}

/** An estimate as a tick, within the band of values that the data cannot rule out. */
export function IntervalBar(props: IntervalBarProps) {
  const at = (value: number) => ((value - props.scale.low) / (props.scale.high - props.scale.low)) * 100;
  return (
    <div
      role="img"
      aria-label={props.label}
      title={props.label}
      class={`relative mx-1 h-5 shrink-0 *:absolute *:top-1/2 *:-translate-y-1/2 *:transition-[left,right] *:duration-300 ${TONE_TEXT[props.tone ?? 'accent']} ${props.class ?? ''}`}
    >
      <span class="inset-x-0 h-px bg-line-strong" />
      <Index each={props.rules}>
        {(value) => (
          <span class="h-6 border-faint border-l border-dashed" style={{ left: `${at(value())}%` }} />
        )}
      </Index>
      <span
        class="h-2.5 rounded-xs bg-current opacity-30"
        style={{ left: `${at(props.interval.low)}%`, right: `${100 - at(props.interval.high)}%` }}
      />
      <span
        class="h-3.5 w-0.5 -translate-x-1/2 rounded-full bg-current"
        style={{ left: `${at(props.estimate)}%` }}
      />
    </div>
  );
}
