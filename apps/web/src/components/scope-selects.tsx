import { Show } from 'solid-js';
import type { Output } from '../api/client.ts';
import { PERIODS, type ScopeFields } from '../lib/scope.ts';
import { Select } from './select.tsx';

interface ScopeSelectsProps {
  value: ScopeFields;
  onChange: (changes: Partial<ScopeFields>) => void;
  facets: Output<'sessions.facets'> | undefined;
  isOneProject?: boolean;
}

/** Project, date and model, and within a project its branches. */
export function ScopeSelects(props: ScopeSelectsProps) {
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
      <Show when={!props.isOneProject}>
        <Select
          label="Project"
          all="All projects"
          options={props.facets?.projects ?? []}
          value={props.value.project}
          onChange={(project) => props.onChange({ project, branch: '' })}
        />
      </Show>
      <Show when={props.isOneProject || props.value.project || props.value.branch}>
        <Select
          label="Branch"
          all="All branches"
          options={props.facets?.branches ?? []}
          value={props.value.branch}
          onChange={(branch) => props.onChange({ branch })}
        />
      </Show>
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
      <Select
        label="Model"
        all="All models"
        options={props.facets?.models ?? []}
        value={props.value.model}
        onChange={(model) => props.onChange({ model })}
      />
    </>
  );
}
