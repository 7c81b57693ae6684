import { Show } from 'solid-js';
import { Badge } from '../../components/badge.tsx';
import { type Column, RowLink, Table } from '../../components/table.tsx';
import { TimeAgo } from '../../components/time-ago.tsx';
import { VerdictMark } from '../../components/verdict-mark.tsx';
import { formatCost, formatModel, plural } from '../../lib/format.ts';
import { links } from '../../lib/links.ts';
import { Failure, type ListedSession, Snippets, Verdicts } from './session-findings.tsx';

interface SessionTableProps<Row> {
  sessions: readonly Row[];
  /** How many there are on all pages. */
  total: number;
  isOneProject?: boolean;
  /** Stand in for the verdicts, the project, the model and the cost. */
  columns?: Column<Row>[];
}

const VERDICTS: Column<ListedSession> = {
  header: 'Verdicts',
  from: 'md',
  cell: (row) => <Verdicts session={row} />,
};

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
    get header() {
      return plural(props.total, 'session');
    },
    grow: true,
    class: 'md:min-w-80',
    cell: (row) => <Heading session={row} />,
  };
  const usual = () => [VERDICTS, ...(props.isOneProject ? [] : [PROJECT]), ...USAGE];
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
    <Table label="Sessions" rows={props.sessions} columns={[session, ...(props.columns ?? usual()), time]} />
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
