import { Show } from 'solid-js';
import { formatPercent } from '../../lib/format.ts';
import { formatInterval, type Interval, IntervalBar } from './interval-bar.tsx';

interface Rated {
  passRate: number | null;
  interval: Interval | null;
}

/** A pass rate beside its 95% interval, drawn on a scale from 0% to 100%. */
export function PassRate(props: { of: Rated; barClass: string }) {
  return (
    <div class="flex items-center gap-3">
      <span class="w-10 shrink-0 text-right font-semibold tabular-nums">
        {formatPercent(props.of.passRate)}
      </span>
      <Show when={props.of.interval}>
        {(interval) => (
          <IntervalBar
            label={`95% interval: ${formatInterval(interval())}`}
            estimate={props.of.passRate ?? 0}
            interval={interval()}
            scale={{ low: 0, high: 1 }}
            class={props.barClass}
          />
        )}
      </Show>
    </div>
  );
}
