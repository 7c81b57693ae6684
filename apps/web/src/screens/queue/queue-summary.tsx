import { For, Show } from 'solid-js';
import { createQuery } from '../../api/query.ts';
import { VerdictMark } from '../../components/verdict-mark.tsx';
import { QueueProgress } from './queue-progress.tsx';
import { SessionLink } from './session-link.tsx';

const SHOWN = 6;

/** The queue in brief: its progress, then the jobs that run and the next few. */
export function QueueSummary() {
  const status = createQuery('queue.status');
  const running = createQuery('queue.list', () => ({ state: 'processing' as const, limit: SHOWN }));
  const waiting = createQuery('queue.list', () => ({ state: 'pending' as const, limit: SHOWN }));
  const jobs = () => [...(running.data?.items ?? []), ...(waiting.data?.items ?? [])].slice(0, SHOWN);

  return (
    <>
      <div class="p-4">
        <Show when={status.data}>{(current) => <QueueProgress status={current()} />}</Show>
      </div>
      <ul class="border-t py-1.5 empty:hidden">
        <For each={jobs()}>
          {(job) => (
            <li class="grid h-7 grid-cols-[auto_2fr_3fr] items-center gap-2 px-4 text-xs *:min-w-0">
              <VerdictMark verdict={job.startedAt ? 'running' : 'queued'} />
              <span class="truncate font-medium">{job.name}</span>
              <SessionLink session={job} />
            </li>
          )}
        </For>
      </ul>
      <a href="/queue" class="link block border-t px-4 py-2 font-medium text-xs -outline-offset-2">
        Open the queue
      </a>
    </>
  );
}
