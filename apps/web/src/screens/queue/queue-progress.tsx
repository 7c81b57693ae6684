import { Show } from 'solid-js';
import { Badge } from '../../components/badge.tsx';
import { Meter } from '../../components/meter.tsx';
import { formatCount } from '../../lib/format.ts';
import { activityOf, type QueueStatus } from './status.ts';

/** Done of total. */
export function QueueProgress(props: { status: QueueStatus }) {
  const share = () => (props.status.total ? props.status.done / props.status.total : 0);
  const activity = () => activityOf(props.status);
  return (
    <div class="grid gap-2">
      <div class="flex h-7 items-center justify-between gap-3">
        <p class="text-muted tabular-nums">
          <Show when={props.status.total > 0} fallback="Nothing to do">
            <span class="font-semibold text-ink text-xl tracking-tight">
              {formatCount(props.status.done)}
            </span>{' '}
            of {formatCount(props.status.total)} done{' '}
          </Show>
        </p>
        <Badge tone={activity().tone}>{activity().label}</Badge>
      </div>
      <Meter label="Jobs done" value={share()} tone={props.status.isPaused ? 'warn' : 'accent'} />
    </div>
  );
}
