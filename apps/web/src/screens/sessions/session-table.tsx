import { Index, Show } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { Badge } from '../../components/badge.tsx';
import { type Column, RowLink, Table } from '../../components/table.tsx';
import { TimeAgo } from '../../components/time-ago.tsx';
import { VerdictMark, verdictLabel } from '../../components/verdict-mark.tsx';
import { formatCost, formatModel } from '../../lib/format.ts';
import { links } from '../../lib/links.ts';

type Found = Output<'sessions.list'>['items'][number];
export type ListedSession = Omit<Found, 'snippets'> & Partial<Pick<Found, 'snippets'>>;

interface SessionTableProps<Row> {
  sessions: readonly Row[];
  isOneProject?: boolean;
  /** Stand in for the model and the cost. */
  columns?: Column<Row>[];
}

const USAGE: Column<ListedSession>[] = [
  {
    header: 'Model',
    from: 'xl',
    cell: (row) => (
      <span class="block max-w-36 truncate text-muted" title={row.model ?? ''}>
        {formatModel(row.model)}
      </span>
    ),
  },
  {
    header: 'Cost',
    from: 'md',
    numeric: true,
    cell: (row) => <span class="text-muted">{formatCost(row.costUsd)}</span>,
  },
];

const PROJECT: Column<ListedSession> = {
  header: 'Project',
  from: 'lg',
  cell: (row) => (
    <a
      href={links.project(row.projectName)}
      title={row.cwd ?? ''}
      class="relative block w-fit max-w-44 truncate text-muted hover:text-ink hover:underline"
    >
      {row.projectLabel}
    </a>
  ),
};

export function SessionTable<Row extends ListedSession>(props: SessionTableProps<Row>) {
  const session: Column<Row> = {
    header: 'Session',
    grow: true,
    class: 'md:min-w-80',
    cell: (row) => <Heading session={row} />,
  };
  const verdicts: Column<Row> = { header: 'Verdicts', from: 'md', cell: (row) => <Verdicts session={row} /> };
  const time: Column<Row> = {
    header: 'Ended',
    from: 'md',
    numeric: true,
    cell: (row) => (
      <span class="text-muted">
        <TimeAgo at={row.endedAt} />
      </span>
    ),
  };
  return (
    <Table
      label="Sessions"
      rows={props.sessions}
      columns={[
        session,
        verdicts,
        ...(props.isOneProject ? [] : [PROJECT]),
        ...(props.columns ?? USAGE),
        time,
      ]}
    />
  );
}

function Heading(props: { session: ListedSession }) {
  return (
    <div class="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2.5">
      <VerdictMark verdict={props.session.verdict} class="h-5" />
      <div>
        <div class="flex items-center gap-2">
          <RowLink href={links.session(props.session)}>
            {props.session.title || props.session.sessionId}
          </RowLink>
          <Show when={props.session.state === 'deleted'}>
            <Badge>Deleted</Badge>
          </Show>
          <Show when={props.session.state === 'refused'}>
            <Badge tone="warn">Refused</Badge>
          </Show>
        </div>
        <p class="text-muted text-xs empty:hidden">{props.session.note}</p>
        <Failure session={props.session} />
        <Snippets session={props.session} />
        <p class="truncate text-faint text-xs md:hidden">
          {props.session.projectLabel} · <TimeAgo at={props.session.endedAt} /> ·{' '}
          {formatCost(props.session.costUsd)}
        </p>
      </div>
    </div>
  );
}

/** Why the session fails, as a link to the place that shows it. */
function Failure(props: { session: ListedSession }) {
  const others = () =>
    props.session.verdicts.filter(
      ({ name, outcome }) => outcome === 'fail' && name !== props.session.failure?.name,
    );
  return (
    <Show when={props.session.failure}>
      {(failure) => (
        <div class="flex gap-2 text-xs">
          <a
            href={links.session(props.session, failure().evidence ?? undefined)}
            title={failure().evidence?.excerpt}
            class="relative -my-0.75 truncate py-0.75 text-muted decoration-line-strong underline-offset-2 hover:text-ink hover:underline"
          >
            <span class="mr-1 font-medium text-fail">{failure().name}</span> {failure().message}
          </a>
          <Show when={others().length}>
            <span
              class="relative shrink-0 font-medium text-fail"
              title={others()
                .map(({ name }) => name)
                .join('\n')}
            >
              +{others().length} more
            </span>
          </Show>
        </div>
      )}
    </Show>
  );
}

function Snippets(props: { session: ListedSession }) {
  return (
    <Index each={props.session.snippets}>
      {(snippet) => (
        <a
          href={links.session(props.session, snippet())}
          class="relative my-1 block min-h-6 border-line-strong border-l-2 py-0.75 pl-2.5 text-muted text-xs wrap-anywhere hover:border-accent hover:text-ink"
        >
          <span class="mr-1.5 font-medium text-faint capitalize">{snippet().role}</span>
          <Index each={snippet().segments}>
            {(part) => (
              <Show when={part().isMatch} fallback={part().text}>
                <mark>{part().text}</mark>
              </Show>
            )}
          </Index>
        </a>
      )}
    </Index>
  );
}

/** An eval keeps its position from row to row, and long lists break into lines of ten. */
function Verdicts(props: { session: ListedSession }) {
  return (
    <div class="relative flex w-max max-w-50 flex-wrap">
      <Index each={props.session.verdicts}>
        {(verdict) => (
          <span
            class="flex size-5 items-center"
            title={`${verdict().name}: ${verdictLabel(verdict().outcome ?? 'ungraded')}`}
          >
            <span class="sr-only">{verdict().name}</span>
            <VerdictMark verdict={verdict().outcome ?? 'ungraded'} />
          </span>
        )}
      </Index>
    </div>
  );
}
