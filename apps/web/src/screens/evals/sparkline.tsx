import { Show } from 'solid-js';
import { formatPercent, NONE } from '../../lib/format.ts';

const WIDTH = 128;
const HEIGHT = 24;

/** Pass rates over time, from 0% at the foot to 100% at the top. */
export function Sparkline(props: { points: readonly { start: number; passRate: number | null }[] }) {
  const rated = () => props.points.filter(({ passRate }) => passRate !== null);

  function path() {
    const first = props.points[0]?.start ?? 0;
    const span = (props.points.at(-1)?.start ?? 0) - first;
    const corners = rated().map(({ start, passRate }) => [
      ((start - first) / span) * WIDTH,
      (1 - (passRate ?? 0)) * HEIGHT,
    ]);
    const line = `M${corners.join('L')}`;
    return { line, area: `${line}V${HEIGHT}H${corners[0]?.[0]}Z` };
  }

  return (
    <Show when={rated().length > 1} fallback={<span class="text-faint">{NONE}</span>}>
      <svg
        role="img"
        aria-label={`From ${formatPercent(rated()[0]?.passRate)} to ${formatPercent(rated().at(-1)?.passRate)}`}
        width={WIDTH}
        height={HEIGHT}
        class="overflow-visible text-accent"
      >
        <path d={path().area} class="fill-current opacity-10" />
        <path d={path().line} class="fill-none stroke-current" stroke-width="1.5" stroke-linejoin="round" />
      </svg>
    </Show>
  );
}
