import { createComputed } from 'solid-js';
import { createStore } from 'solid-js/store';
import { formatNumber } from '../../lib/format.ts';

type End = 'min' | 'max';

interface RangeFilterProps {
  label: string;
  bounds: Record<End, number>;
  value: Partial<Record<End, number>>;
  onChange: (end: End, value: number | undefined) => void;
}

/** Two thumbs for a quick choice, and two fields for an exact one. An end left at its bound stays open. */
export function RangeFilter(props: RangeFilterProps) {
  // Follows a thumb while it is dragged, before the choice is made.
  const [shown, setShown] = createStore<RangeFilterProps['value']>({});
  createComputed(() => setShown({ min: props.value.min, max: props.value.max }));

  const width = () => props.bounds.max - props.bounds.min || 1;
  const at = (end: End) => shown[end] ?? props.bounds[end];
  const percent = (end: End) => Math.max(0, Math.min(100, ((at(end) - props.bounds.min) / width()) * 100));
  const isWhole = () =>
    width() > 1 && Number.isInteger(props.bounds.min) && Number.isInteger(props.bounds.max);
  const name = (end: End) => `${props.label}, at ${end === 'min' ? 'least' : 'most'}`;

  function drag(end: End, thumb: HTMLInputElement) {
    const value = (end === 'min' ? Math.min : Math.max)(
      thumb.valueAsNumber,
      at(end === 'min' ? 'max' : 'min'),
    );
    thumb.valueAsNumber = value;
    const isAtBound = Math.abs(value - props.bounds[end]) < width() / 1e6;
    setShown(
      end,
      isAtBound ? undefined : Number(value.toFixed(Math.max(0, 2 - Math.floor(Math.log10(width()))))),
    );
  }

  const thumb = (end: End) => (
    <input
      type="range"
      aria-label={name(end)}
      class="range-thumb absolute inset-0"
      // Where the thumbs meet, the one that still has room to move lies on top.
      classList={{ 'z-1': end === 'min' && percent('min') > 50 }}
      min={props.bounds.min}
      max={props.bounds.max}
      step={isWhole() ? 1 : 'any'}
      value={at(end)}
      onInput={({ currentTarget }) => drag(end, currentTarget)}
      onChange={() => props.onChange(end, shown[end])}
    />
  );
  const field = (end: End) => (
    <input
      type="number"
      step="any"
      aria-label={name(end)}
      class="control w-full tabular-nums"
      placeholder={formatNumber(props.bounds[end])}
      value={shown[end] ?? ''}
      onChange={({ currentTarget }) =>
        props.onChange(end, currentTarget.value ? currentTarget.valueAsNumber : undefined)
      }
    />
  );

  return (
    <div class="grid gap-1">
      <div class="relative isolate flex h-6 items-center px-2">
        <div class="relative h-1 grow rounded-full bg-line">
          <div
            class="absolute inset-y-0 bg-accent"
            style={{ left: `${percent('min')}%`, right: `${100 - percent('max')}%` }}
          />
        </div>
        {thumb('min')}
        {thumb('max')}
      </div>
      <div class="flex items-center gap-2 text-faint *:text-ink">
        {field('min')} to {field('max')}
      </div>
    </div>
  );
}
