import { Show } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { Badge } from '../../components/badge.tsx';
import { type Column, Table } from '../../components/table.tsx';
import { formatCost, formatCount, formatNumber, NONE, plural } from '../../lib/format.ts';
import { formatInterval, IntervalBar } from './interval-bar.tsx';
import { PassRate } from './pass-rate.tsx';

type Result = Output<'evals.compare'>;
type Group = Result['groups'][number];

const TONES = {
  better: 'pass',
  worse: 'fail',
  'no clear difference': 'neutral',
  'too little data': 'neutral',
} as const;

const signed = new Intl.NumberFormat('en', { signDisplay: 'exceptZero', maximumFractionDigits: 1 });
const formatPoints = (share: number) => signed.format(share * 100).replace('-', '−');

/** What is beside the rate and not in it. */
const leftOut = ({ skipped, error, ungraded }: Group) =>
  [
    skipped > 0 && `${formatCount(skipped)} skipped`,
    error > 0 && plural(error, 'error'),
    ungraded > 0 && `${formatCount(ungraded)} not graded`,
  ].filter(Boolean);

export function ComparisonTable(props: { result: Result }) {
  // One scale for every row, so that bands can be compared by eye.
  const reach = () =>
    Math.max(
      0.05,
      ...props.result.groups.map(({ difference: d }) =>
        d?.passRate ? Math.max(-d.passRate.low, d.passRate.high) : 0,
      ),
    );

  const columns: Column<Group>[] = [
    {
      header: 'Group',
      grow: true,
      cell: (group) => (
        <>
          <p
            class="truncate font-medium"
            classList={{ capitalize: props.result.by === 'date' }}
            title={group.value}
          >
            {group.label}
          </p>
          <p class="text-faint text-xs">
            {[
              `${formatCount(group.pass)} of ${formatCount(group.pass + group.fail)} passed`,
              ...leftOut(group),
            ].join(' · ')}
          </p>
          <div class="mt-2 mb-1 grid gap-2 lg:hidden">
            <Rate group={group} />
            <Difference group={group} reach={reach()} />
            <div class="flex items-center gap-2">
              <Finding group={group} />
              <span class="text-faint text-xs sm:hidden">
                {formatCost(group.costPerSessionUsd)} per session
              </span>
            </div>
          </div>
        </>
      ),
    },
    { header: 'Pass rate', from: 'lg', cell: (group) => <Rate group={group} /> },
    {
      header: 'Difference, in points',
      from: 'lg',
      cell: (group) => <Difference group={group} reach={reach()} />,
    },
    { header: 'Finding', from: 'lg', cell: (group) => <Finding group={group} /> },
    {
      header: 'Median tool calls',
      numeric: true,
      from: 'sm',
      cell: (group) => (
        <span class={group.difference?.sizesDiffer ? 'font-medium text-warn' : 'text-muted'}>
          {group.medianToolCalls === null ? NONE : formatNumber(group.medianToolCalls)}
        </span>
      ),
    },
    {
      header: 'Cost per session',
      numeric: true,
      from: 'sm',
      cell: (group) => (
        <>
          <p class="text-muted">{formatCost(group.costPerSessionUsd)}</p>
          <p class="text-faint text-xs">{group.costUsd ? `${formatCost(group.costUsd)} in all` : ''}</p>
        </>
      ),
    },
  ];
  return <Table label="Comparison" columns={columns} rows={props.result.groups} />;
}

const BAR = 'grow lg:w-28 xl:w-52';

function Rate(props: { group: Group }) {
  return (
    <div>
      <PassRate of={props.group} barClass={BAR} />
      <p class="pl-14 text-faint text-xs tabular-nums">
        {props.group.interval && formatInterval(props.group.interval)}
      </p>
    </div>
  );
}

function Difference(props: { group: Group; reach: number }) {
  return (
    <Show when={props.group.difference?.passRate}>
      {(gap) => {
        const range = () => `${formatPoints(gap().low)} to ${formatPoints(gap().high)}`;
        return (
          <div class="tabular-nums">
            <div class="flex items-center gap-3">
              <span class="w-10 shrink-0 text-right font-semibold">{formatPoints(gap().estimate)}</span>
              <IntervalBar
                label={`95% interval of the difference: ${range()} points`}
                estimate={gap().estimate}
                interval={gap()}
                scale={{ low: -props.reach, high: props.reach }}
                rules={[0]}
                tone={TONES[props.group.difference?.finding ?? 'too little data']}
                class={BAR}
              />
            </div>
            <p class="pl-14 text-faint text-xs">{range()}</p>
          </div>
        );
      }}
    </Show>
  );
}

function Finding(props: { group: Group }) {
  return (
    <Show when={props.group.difference} fallback={<Badge tone="accent">Baseline</Badge>}>
      {(difference) => (
        <span class="flex items-center gap-1.5">
          <Badge tone={TONES[difference().finding]}>
            <span class="first-letter:uppercase">{difference().finding}</span>
          </Badge>
          <Show when={difference().sizesDiffer}>
            <Badge tone="warn">Sizes differ</Badge>
          </Show>
        </span>
      )}
    </Show>
  );
}
