import { Show } from 'solid-js';
import { formatAgo, formatDateTime, type Instant, NONE } from '../lib/format.ts';
import { createNow } from '../lib/now.ts';

export function TimeAgo(props: { at: Instant | null | undefined }) {
  const now = createNow(30_000);
  return (
    <Show when={props.at} fallback={NONE}>
      {(at) => (
        <time datetime={new Date(at()).toISOString()} title={formatDateTime(at())} class="whitespace-nowrap">
          {formatAgo(at(), now())}
        </time>
      )}
    </Show>
  );
}
