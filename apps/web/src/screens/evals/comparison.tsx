import CalendarRange from 'lucide-solid/icons/calendar-range';
import Scale from 'lucide-solid/icons/scale';
import { createEffect, Show } from 'solid-js';
import type { Input, Output } from '../../api/client.ts';
import { createQuery } from '../../api/query.ts';
import { Notice } from '../../components/notice.tsx';
import { Segmented } from '../../components/segmented.tsx';
import { Select } from '../../components/select.tsx';
import { EmptyState, Loaded } from '../../components/states.tsx';
import { formatNumber, plural } from '../../lib/format.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { ComparisonTable } from './comparison-table.tsx';

const DIMENSIONS = [
  { value: 'model', label: 'Model' },
  { value: 'project', label: 'Project' },
  { value: 'branch', label: 'Branch' },
  { value: 'version', label: 'Version' },
  { value: 'date', label: 'Date' },
] as const;

type Result = Output<'evals.compare'>;

export function Comparison(props: { query: Input<'evals.trend'> }) {
  const [url, change] = useUrlState({ by: 'model', date: '', baseline: '' });
  const by = () => DIMENSIONS.find(({ value }) => value === url.by)?.value ?? 'model';
  const date = () => (by() === 'date' && Date.parse(`${url.date}T00:00`)) || undefined;
  const needsDate = () => by() === 'date' && !date();
  const comparison = createQuery('evals.compare', () =>
    needsDate() ? null : { ...props.query, by: by(), date: date(), baseline: url.baseline || undefined },
  );
  // A filter can leave the chosen baseline with no sessions.
  createEffect(() => Object(comparison.error).data?.code === 'NOT_FOUND' && change({ baseline: '' }));

  return (
    <>
      <div class="flex flex-wrap items-center gap-2 border-b px-4 py-2.5 text-muted">
        <Segmented
          label="Compare by"
          options={DIMENSIONS}
          value={by()}
          onChange={(to) => change({ by: to, baseline: '' })}
        />
        <Show when={by() === 'date'}>
          <label class="flex items-center gap-2 sm:ml-2">
            Before and from
            <input
              type="date"
              class="control text-ink"
              value={url.date}
              onChange={(event) => change({ date: event.currentTarget.value })}
            />
          </label>
        </Show>
        <Show when={by() !== 'date' && (comparison.data?.groups.length ?? 0) > 1 && comparison.data}>
          {(result) => (
            <span class="flex min-w-0 items-center gap-2 sm:ml-2">
              against
              <Select
                label="Baseline"
                class="text-ink"
                options={result().groups}
                value={result().groups[0]?.value ?? ''}
                onChange={(baseline) => change({ baseline })}
              />
            </span>
          )}
        </Show>
      </div>
      <Show when={!needsDate()} fallback={<PickDate />}>
        <Loaded query={comparison} rows={3}>
          {(result) => (
            <Show when={result().groups.length > 1} fallback={<NoGroups result={result()} />}>
              <SizeWarning result={result()} />
              <ComparisonTable result={result()} />
              <Footnote result={result()} />
            </Show>
          )}
        </Loaded>
      </Show>
    </>
  );
}

function SizeWarning(props: { result: Result }) {
  const uneven = () => props.result.groups.filter(({ difference }) => difference?.sizesDiffer);
  const size = (group?: Result['groups'][number]) =>
    `${formatNumber(group?.medianToolCalls ?? 0)} for ${group?.label}`;
  return (
    <Show when={uneven().length > 0}>
      <div class="border-b px-4 py-3">
        <Notice tone="warn" title="These groups differ in session size">
          Median tool calls: {size(props.result.groups[0])}, but {uneven().slice(0, 3).map(size).join(', ')}
          {uneven().length > 3 && ', and more'}. Longer sessions have more chances to fail, so a difference
          may come from the work and not from the {props.result.by}.
        </Notice>
      </div>
    </Show>
  );
}

function Footnote(props: { result: Result }) {
  return (
    <p class="border-t px-4 py-3 text-faint text-xs">
      Bands are 95% intervals. A difference is clear when its band misses zero and both groups have at least{' '}
      {props.result.minVerdicts} verdicts. Only the current version of the eval counts.
      {props.result.ungroupedCount > 0 &&
        ` Left out: ${plural(props.result.ungroupedCount, 'session')} with no ${props.result.by}.`}
      {props.result.omittedGroupCount > 0 &&
        ` Not shown: ${plural(props.result.omittedGroupCount, 'smaller group')}.`}
    </p>
  );
}

function PickDate() {
  return (
    <EmptyState icon={CalendarRange} title="Did it help?">
      Pick the day on which you changed a prompt, a tool or a setting, to compare the sessions before it with
      those since.
    </EmptyState>
  );
}

function NoGroups(props: { result: Result }) {
  return (
    <EmptyState icon={Scale} title="Nothing to compare">
      {props.result.groups[0]
        ? `${props.result.groups[0].label} is the only ${props.result.by} among these sessions.`
        : `None of these sessions has a ${props.result.by}.`}
    </EmptyState>
  );
}
