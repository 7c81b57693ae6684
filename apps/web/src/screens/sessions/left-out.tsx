import { For, Show } from 'solid-js';
import { api, type Output } from '../../api/client.ts';
import { Button, buttonClass } from '../../components/button.tsx';
import { Popover } from '../../components/popover.tsx';
import { formatCount, plural } from '../../lib/format.ts';

/** Files that are no sessions, and sessions that have no files any more. */
export function LeftOut(props: { facets: Output<'sessions.facets'> }) {
  const ignoredCount = () => props.facets.ignored.reduce((sum, { count }) => sum + count, 0);

  return (
    <div class="flex flex-wrap items-baseline justify-between gap-x-6 gap-y-2 px-1 text-faint text-xs empty:hidden">
      <Show when={ignoredCount()}>
        <details>
          <summary class="w-fit rounded py-0.75 hover:text-ink">
            {plural(ignoredCount(), 'file')} ignored
          </summary>
          <ul class="mt-1 grid gap-1">
            <For each={props.facets.ignored}>
              {(group) => (
                <li class="flex gap-2.5">
                  <span class="min-w-6 text-right font-medium text-ink tabular-nums">
                    {formatCount(group.count)}
                  </span>
                  {group.reason}
                </li>
              )}
            </For>
          </ul>
        </details>
      </Show>
      <Show when={props.facets.deletedCount}>
        <p class="flex flex-wrap items-center gap-2">
          The last results of {plural(props.facets.deletedCount, 'deleted session')} still count.
          <Popover
            label="Clear deleted sessions"
            trigger="Clear deleted"
            triggerClass={buttonClass({ size: 'sm' })}
            class="grid w-72 gap-3 p-4"
          >
            <p>Their transcripts are gone, so these results cannot be graded again.</p>
            <Button variant="primary" onClick={() => api.sessions.clearDeleted.mutate()}>
              Forget {plural(props.facets.deletedCount, 'session')}
            </Button>
          </Popover>
        </p>
      </Show>
    </div>
  );
}
