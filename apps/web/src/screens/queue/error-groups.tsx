import ShieldCheck from 'lucide-solid/icons/shield-check';
import { For } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { Badge } from '../../components/badge.tsx';
import { ErrorDetail } from '../../components/error-detail.tsx';
import { EmptyState } from '../../components/states.tsx';
import { TimeAgo } from '../../components/time-ago.tsx';
import { VerdictMark } from '../../components/verdict-mark.tsx';
import { plural } from '../../lib/format.ts';
import { KIND_LABELS } from '../../lib/kinds.ts';
import { SessionLink } from './session-link.tsx';

export function ErrorGroups(props: { groups: Output<'queue.errors'> }) {
  return (
    <For
      each={props.groups}
      fallback={
        <EmptyState icon={ShieldCheck} title="No job has errored lately">
          An eval that fails has done its job. An error is a throw, a time-out or a crash.
        </EmptyState>
      }
    >
      {(group) => (
        <article class="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2.5 gap-y-1 not-first:border-t px-4 py-3">
          <VerdictMark verdict="error" class="row-span-2 h-5" />
          <div class="flex flex-wrap items-center gap-x-2.5">
            <h2 class="truncate font-medium">{group.name}</h2>
            <span class="text-faint">{KIND_LABELS[group.kind]}</span>
            <Badge tone="warn">{plural(group.count, 'job')}</Badge>
            <p class="flex min-w-0 gap-1 whitespace-nowrap text-faint text-xs md:ml-auto md:max-w-md">
              <SessionLink session={group} /> · <TimeAgo at={group.lastAt} />
            </p>
          </div>
          <ErrorDetail message={group.message} stack={group.stack} />
        </article>
      )}
    </For>
  );
}
