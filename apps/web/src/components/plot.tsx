import { createEffect, createMemo, createSignal, Index, on, onCleanup, Show } from 'solid-js';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { NONE } from '../lib/format.ts';
import type { ChartProps, Series } from './chart.tsx';
import { TONE_TEXT } from './tone.ts';

// A canvas cannot use CSS variables, so they are read at every drawing.
const color = (name: string) => getComputedStyle(document.body).getPropertyValue(`--color-${name}`);

/** The width of a chart with one time in it. */
const LONE_STEP_MS = 86_400_000;

const AXIS: UPlot.Axis = {
  stroke: () => color('faint'),
  font: '11px "Inter Variable", sans-serif',
  ticks: { show: false },
};

function seriesOptions({ tone = 'accent', shape = 'area' }: Series): UPlot.Series {
  const stroke = () => color(tone === 'neutral' ? 'faint' : tone);
  if (shape === 'ceiling' || shape === 'floor') return { stroke: 'transparent', points: { show: false } };
  if (shape === 'bars') {
    return {
      fill: tone === 'neutral' ? () => color('line-strong') : stroke,
      width: 0,
      points: { show: false },
      paths: UPlot.paths.bars?.({ size: [0.7, 24], radius: 0.15 }),
    };
  }
  return {
    stroke,
    width: 1.5,
    fill: shape === 'area' ? () => `${stroke()}1f` : undefined,
    points: { size: 5, fill: stroke },
  };
}

export default function Plot(props: ChartProps) {
  const [width, setWidth] = createSignal(0);
  const [cursor, setCursor] = createSignal<{ index: number; left: number }>();
  const host = document.createElement('div');
  const data = (): UPlot.AlignedData => [[...props.times], ...props.series.map(({ values }) => [...values])];
  const halfStep = () => {
    const [first = 0, second = first + LONE_STEP_MS] = props.times;
    return (second - first) / 2;
  };
  const looks = createMemo(() => props.series.map(({ tone, shape }) => `${tone} ${shape}`).join());

  const options = (): UPlot.Options => ({
    width: width(),
    height: props.height,
    ms: 1,
    padding: [8, 28, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    scales: {
      // Half a step at each end, or the first and the last bar would be cut.
      x: { range: (_, min, max) => [min - halfStep(), max + halfStep()] },
      y: { range: (_, __, max) => [0, props.max ?? (max * 1.1 || 1)] },
    },
    series: [{}, ...props.series.map(seriesOptions)],
    bands: props.series.flatMap(({ shape, tone = 'accent' }, index): UPlot.Band[] =>
      shape === 'ceiling' ? [{ series: [index + 1, index + 2], fill: () => `${color(tone)}24` }] : [],
    ),
    axes: [
      {
        ...AXIS,
        size: 26,
        space: 100,
        grid: { show: false },
        // Ticks can be closer than their labels tell apart.
        values: (_, times) =>
          times
            .map((time) => props.formatTime(time))
            .map((text, i, all) => (text === all[i - 1] ? '' : text)),
      },
      {
        ...AXIS,
        size: 46,
        grid: { stroke: () => color('line'), width: 1 },
        values: (_, values) => values.map((value) => props.formatValue(value)),
      },
    ],
    hooks: {
      setCursor: [
        ({ cursor: { idx, left = 0 }, over }) =>
          setCursor(idx == null ? undefined : { index: idx, left: left + over.offsetLeft }),
      ],
    },
  });

  const plot = createMemo(
    on(looks, () => {
      const made = new UPlot(options(), data(), host);
      onCleanup(() => made.destroy());
      return made;
    }),
  );
  createEffect(() => plot().setData(data()));
  createEffect(() => plot().setSize({ width: width(), height: props.height }));

  const resizes = new ResizeObserver(() => setWidth(host.clientWidth));
  const scheme = matchMedia('(prefers-color-scheme: dark)');
  resizes.observe(host);
  scheme.onchange = () => plot().redraw();
  onCleanup(() => {
    resizes.disconnect();
    scheme.onchange = null;
  });

  return (
    <div class="relative overflow-clip [&_.u-cursor-x]:border-line-strong!">
      {host}
      <Show when={cursor()}>
        {(at) => (
          <div
            class="pointer-events-none absolute top-1 whitespace-nowrap rounded-md border bg-surface px-2 py-1 text-xs shadow-control"
            style={{
              left: `${at().left}px`,
              translate: at().left > width() / 2 ? 'calc(-100% - 8px)' : '8px',
            }}
          >
            <p class="text-faint">{props.formatTime(props.times[at().index] ?? 0)}</p>
            <Index each={props.series}>
              {(series) => {
                const value = () => series().values[at().index];
                return (
                  <p class="flex justify-between gap-3">
                    <span class={TONE_TEXT[series().tone ?? 'accent']}>{series().label}</span>
                    <span class="font-medium tabular-nums">
                      {value() == null ? NONE : props.formatValue(Number(value()))}
                    </span>
                  </p>
                );
              }}
            </Index>
          </div>
        )}
      </Show>
    </div>
  );
}
