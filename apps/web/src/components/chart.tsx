import { lazy, Suspense } from 'solid-js';
import type { Tone } from './tone.ts';

export interface Series {
  label: string;
  /** One for each time; null leaves a gap. */
  values: readonly (number | null)[];
  tone?: Tone;
  /** A `ceiling` and the `floor` that follows it are the edges of a band. */
  shape?: 'area' | 'line' | 'bars' | 'ceiling' | 'floor';
}

export interface ChartProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  /** Epoch milliseconds, rising. */
  times: readonly number[];
  series: readonly Series[];
  height: number;
  formatValue: (value: number) => string;
  formatTime: (time: number) => string;
  /** The top of the scale, which starts at 0. By default it fits the values. */
  max?: number;
}

const Plot = lazy(() => import('./plot.tsx'));

/** Values over time. The plotting library loads when the first chart is shown. */
export function Chart(props: ChartProps) {
  return (
    <div role="img" aria-label={props.label} style={{ height: `${props.height}px` }}>
      <Suspense>
        <Plot {...props} />
      </Suspense>
    </div>
  );
}
