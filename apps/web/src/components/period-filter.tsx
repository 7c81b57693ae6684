import { Show } from 'solid-js';
import { PERIODS } from '../lib/period.ts';
import { Select } from './select.tsx';

type Period = Record<'period' | 'from' | 'to', string>;

export function PeriodFilter(props: { value: Period; onChange: (changes: Partial<Period>) => void }) {
  const dateInput = (field: 'from' | 'to', label: string) => (
    <input
      type="date"
      aria-label={label}
      class="control"
      value={props.value[field]}
      onChange={({ currentTarget }) => props.onChange({ [field]: currentTarget.value })}
    />
  );

  return (
    <>
      <Select
        label="Date"
        all="Any time"
        options={PERIODS}
        value={props.value.period}
        onChange={(period) => props.onChange({ period, from: '', to: '' })}
      />
      <Show when={props.value.period === 'dates'}>
        <span class="flex items-center gap-1.5 text-muted">
          {dateInput('from', 'From')} to {dateInput('to', 'To')}
        </span>
      </Show>
    </>
  );
}
