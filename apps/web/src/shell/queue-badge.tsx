import Pause from 'lucide-solid/icons/pause';
import { Show } from 'solid-js';
import { Popover } from '../components/popover.tsx';
import { VerdictMark } from '../components/verdict-mark.tsx';
import { formatCompact, formatCount } from '../lib/format.ts';
import { QueueSummary } from '../screens/queue/queue-summary.tsx';
import type { QueueStatus } from '../screens/queue/status.ts';

export function QueueBadge(props: { status: QueueStatus }) {
  const count = () => props.status.pending + props.status.processing;
  return (
    <Show when={count() > 0}>
      <Popover
        label="Jobs in the queue"
        class="w-88"
        triggerClass="flex h-6.5 shrink-0 items-center gap-1.5 rounded-full bg-accent-soft pr-2.5 pl-1.5 font-medium text-accent text-xs tabular-nums"
        trigger={
          <>
            <span aria-hidden="true" class="flex">
              <Show when={props.status.isPaused} fallback={<VerdictMark verdict="running" />}>
                <Pause size={14} />
              </Show>
            </span>
            {count() < 10_000 ? formatCount(count()) : formatCompact(count())}
            <span class="sr-only"> in the queue</span>
          </>
        }
      >
        <QueueSummary />
      </Popover>
    </Show>
  );
}
