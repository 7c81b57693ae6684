import { Show } from 'solid-js';
import { Badge } from '../../components/badge.tsx';
import { Meter } from '../../components/meter.tsx';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/panel.tsx';
import { type Column, Table } from '../../components/table.tsx';
import { plural } from '../../lib/format.ts';
import type { QueueStatus } from './status.ts';

type Remote = NonNullable<QueueStatus['remote']>;

const COLUMNS: Column<Remote['workers'][number]>[] = [
  {
    header: 'Worker',
    grow: true,
    cell: (worker) => (
      <>
        <p class="truncate font-medium">{worker.name}</p>
        <p class="text-muted text-xs wrap-anywhere">{worker.mismatch}</p>
      </>
    ),
  },
  {
    header: 'Load',
    numeric: true,
    cell: (worker) => (
      <Show when={!worker.mismatch} fallback={<Badge tone="warn">Code differs: takes no jobs</Badge>}>
        <div class="flex items-center justify-end gap-3">
          <Meter
            label="Slots in use"
            value={Math.min(1, worker.processing / worker.concurrency)}
            class="w-20 sm:w-40"
          />
          <span class="min-w-24 text-muted">
            {worker.processing} of {plural(worker.concurrency, 'slot')}
          </span>
        </div>
      </Show>
    ),
  },
];

export function RemoteWorkers(props: { remote: Remote }) {
  return (
    <Show
      when={props.remote.isConnected}
      fallback={
        <Notice tone="warn" title="Redis is out of reach">
          Jobs wait until the connection is back.
        </Notice>
      }
    >
      <Show
        when={props.remote.workers.length > 0}
        fallback={
          <Notice tone="warn" title="No remote worker is connected">
            Jobs wait until one is. Start one with <code class="code">claudeye worker</code>.
          </Notice>
        }
      >
        <Panel title="Remote workers" note={`${props.remote.workers.length} connected`}>
          <Table label="Remote workers" columns={COLUMNS} rows={props.remote.workers} />
        </Panel>
      </Show>
    </Show>
  );
}
