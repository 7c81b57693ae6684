import Bell from 'lucide-solid/icons/bell';
import Send from 'lucide-solid/icons/send';
import { Show } from 'solid-js';
import { api, type Output } from '../../api/client.ts';
import { createQuery, paging, withKeys } from '../../api/query.ts';
import { Button } from '../../components/button.tsx';
import { ErrorDetail } from '../../components/error-detail.tsx';
import { Pagination } from '../../components/pagination.tsx';
import { EmptyState, Loaded } from '../../components/states.tsx';
import { type Column, Table } from '../../components/table.tsx';
import { TimeAgo } from '../../components/time-ago.tsx';
import { VerdictMark } from '../../components/verdict-mark.tsx';
import { PAGE_SIZE } from './job-list.tsx';
import { SessionLink } from './session-link.tsx';

const STATES = {
  pending: { verdict: 'running', label: 'Sending' },
  sent: { verdict: 'pass', label: 'Sent' },
  failed: { verdict: 'error', label: 'Failed' },
  muted: { verdict: 'skipped', label: 'Muted' },
} as const;

const COLUMNS: Column<Output<'alerts.list'>['items'][number]>[] = [
  {
    header: 'State',
    class: 'sm:min-w-28',
    cell: (delivery) => <VerdictMark {...STATES[delivery.state]} labelled class="align-top" />,
  },
  {
    header: 'Alert',
    from: 'md',
    cell: (delivery) => <p class="w-52 truncate font-medium">{delivery.alert}</p>,
  },
  {
    header: 'Session',
    grow: true,
    cell: (delivery) => (
      <>
        <p class="truncate font-medium md:hidden">{delivery.alert}</p>
        <SessionLink session={delivery} />
        <Show when={delivery.error}>
          {(message) => <ErrorDetail message={message()} stack={delivery.stack} />}
        </Show>
      </>
    ),
  },
  {
    header: 'Delivery id',
    from: 'xl',
    cell: (delivery) => <span class="font-mono text-faint text-xs">{delivery.deliveryId}</span>,
  },
  {
    header: 'When',
    numeric: true,
    from: 'sm',
    cell: (delivery) => (
      <span class="text-muted">
        <TimeAgo at={delivery.finishedAt ?? delivery.createdAt} />
      </span>
    ),
  },
  {
    header: 'Actions',
    unlabelled: true,
    class: 'py-1.5!',
    cell: (delivery) => (
      <Button
        size="sm"
        variant={delivery.state === 'failed' ? 'secondary' : 'ghost'}
        icon={Send}
        class="align-top"
        disabled={delivery.state === 'pending'}
        onClick={() => api.alerts.redeliver.mutate({ deliveryId: delivery.deliveryId })}
      >
        <span class="max-sm:sr-only">Send again</span>
      </Button>
    ),
  },
];

export const DELIVERY_FILTERS = (['failed', 'pending', 'sent'] as const).map((value) => ({
  value,
  label: STATES[value].label,
}));

export function DeliveryLog(props: { state: string; page: number; onPage: (page: number) => void }) {
  const state = () => DELIVERY_FILTERS.find(({ value }) => value === props.state)?.value;
  const deliveries = createQuery(
    'alerts.list',
    () => ({ state: state(), ...paging(props.page, PAGE_SIZE) }),
    (page) => withKeys(page, ({ deliveryId }) => deliveryId),
  );
  const empty = (
    <EmptyState icon={Bell} title={state() ? 'No delivery is in this state' : 'No alert has fired'}>
      Each <code class="code">app.alert()</code> fires when a session's grading is complete.
    </EmptyState>
  );

  return (
    <Loaded query={deliveries}>
      {(list) => (
        <Show when={list().total > 0} fallback={empty}>
          <Table label="Deliveries" columns={COLUMNS} rows={list().items} alignsTop />
          <Pagination page={props.page} pageSize={PAGE_SIZE} total={list().total} onChange={props.onPage} />
        </Show>
      )}
    </Loaded>
  );
}
