import X from 'lucide-solid/icons/x';
import { Show } from 'solid-js';
import { api, type Output } from '../../api/client.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { ErrorDetail } from '../../components/error-detail.tsx';
import type { Column } from '../../components/table.tsx';
import { VerdictMark } from '../../components/verdict-mark.tsx';
import { formatClock, formatDateTime, formatDuration } from '../../lib/format.ts';
import { KIND_LABELS } from '../../lib/kinds.ts';
import { SessionLink } from './session-link.tsx';

export type JobState = 'pending' | 'processing' | 'processed';
type Job = Output<'queue.list'>['items'][number];

const clock = (header: string, read: (job: Job) => number | null): Column<Job> => ({
  header,
  numeric: true,
  from: 'lg',
  cell: (job) => (
    <Show when={read(job)}>
      {(at) => (
        <span class="text-muted" title={formatDateTime(at())}>
          {formatClock(at())}
        </span>
      )}
    </Show>
  ),
});

const span = (header: string, read: (job: Job) => number | null): Column<Job> => ({
  header,
  numeric: true,
  from: 'sm',
  class: 'min-w-20',
  cell: (job) => <span class="text-muted">{formatDuration(read(job))}</span>,
});

const CANCEL: Column<Job> = {
  header: 'Cancel',
  unlabelled: true,
  class: 'py-1.5!',
  cell: (job) => (
    <Button
      size="sm"
      variant="ghost"
      icon={X}
      title="Cancel"
      aria-label={`Cancel ${job.name}`}
      class="align-top"
      onClick={() => api.queue.cancel.mutate({ id: job.id })}
    />
  ),
};

const OUTCOME: Column<Job> = {
  header: 'Outcome',
  class: 'sm:min-w-28',
  cell: (job) => <VerdictMark verdict={job.outcome ?? 'done'} labelled class="align-top" />,
};

/** Columns have set widths, so that they stand still while rows stream past. */
const COMMON: Column<Job>[] = [
  {
    header: 'Item',
    from: 'md',
    cell: (job) => (
      <p class="w-52 truncate font-medium" title={job.name}>
        {job.name}{' '}
        <span class="font-normal text-faint text-xs">{job.source === 'session' ? '' : job.source}</span>
      </p>
    ),
  },
  {
    header: 'Kind',
    from: 'lg',
    class: 'min-w-28',
    cell: (job) => <span class="text-muted">{KIND_LABELS[job.kind]}</span>,
  },
  {
    header: 'Session',
    grow: true,
    cell: (job) => (
      <>
        <p class="truncate font-medium md:hidden">{job.name}</p>
        <SessionLink session={job} />
        <Show when={job.error}>{(message) => <ErrorDetail message={message()} stack={job.stack} />}</Show>
      </>
    ),
  },
  {
    header: 'Why',
    from: 'xl',
    class: 'min-w-32',
    cell: (job) => <p class="text-muted first-letter:uppercase">{job.reason}</p>,
  },
  {
    header: 'Priority',
    cell: (job) => (
      <Badge tone={job.priority === 'high' ? 'accent' : 'neutral'} class="align-top">
        {job.priority.toUpperCase()}
      </Badge>
    ),
  },
];

export function jobColumns(state: JobState, now: () => number): Column<Job>[] {
  const since = (at: number | null) => at && Math.max(0, Math.floor((now() - at) / 1000) * 1000);
  const waited = span('Waited', (job) => job.startedAt && job.startedAt - job.enqueuedAt);
  switch (state) {
    case 'pending':
      return [
        ...COMMON,
        clock('Queued', (job) => job.enqueuedAt),
        span('Waiting', (job) => since(job.enqueuedAt)),
        CANCEL,
      ];
    case 'processing':
      return [
        ...COMMON,
        clock('Started', (job) => job.startedAt),
        waited,
        span('Running', (job) => since(job.startedAt)),
        CANCEL,
      ];
    case 'processed':
      return [
        OUTCOME,
        ...COMMON,
        clock('Finished', (job) => job.finishedAt),
        waited,
        span('Took', (job) => job.durationMs),
      ];
  }
}
