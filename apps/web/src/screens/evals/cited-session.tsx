import { type JSX, Show } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { Badge } from '../../components/badge.tsx';
import { RowLink } from '../../components/table.tsx';
import { TimeAgo } from '../../components/time-ago.tsx';
import { formatModel } from '../../lib/format.ts';
import { links } from '../../lib/links.ts';

type Example = Output<'evals.failures'>['items'][number]['examples'][number];

interface CitedSessionProps {
  session: Omit<Example, 'source' | 'message' | 'evidence'>;
  message: string | null;
  evidence: Example['evidence'];
  /** Stands before the title. */
  mark?: JSX.Element;
  class?: string;
}

/** A session with what an eval said of it. The whole row links to the place that is quoted. */
export function CitedSession(props: CitedSessionProps) {
  return (
    <li class={`relative flex flex-wrap gap-x-4 gap-y-1 px-4 py-2.5 hover:bg-subtle/60 ${props.class ?? ''}`}>
      {props.mark}
      <div class="min-w-0 flex-1 basis-64">
        <div class="flex items-baseline justify-between gap-x-4 max-md:flex-col max-md:*:max-w-full">
          <div class="flex min-w-0 items-center gap-2">
            <RowLink href={links.session(props.session, props.evidence ?? undefined)}>
              {props.session.title || props.session.sessionId}
            </RowLink>
            <Show when={props.session.state === 'deleted'}>
              <Badge>Deleted</Badge>
            </Show>
          </div>
          <p class="shrink-0 truncate text-faint text-xs">
            {props.session.projectLabel} · {formatModel(props.session.model)} ·{' '}
            <TimeAgo at={props.session.endedAt} />
          </p>
        </div>
        <p class="line-clamp-2 text-muted text-xs wrap-anywhere">{props.message}</p>
        <Show when={props.evidence?.excerpt}>
          <blockquote class="mt-1 line-clamp-2 border-line-strong border-l-2 pl-2.5 font-mono text-muted text-xs wrap-anywhere">
            {props.evidence?.excerpt}
          </blockquote>
        </Show>
      </div>
    </li>
  );
}
