import { Show } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { createQuery, paging, withKeys } from '../../api/query.ts';
import { Meter } from '../../components/meter.tsx';
import { Page } from '../../components/page.tsx';
import { Pagination } from '../../components/pagination.tsx';
import { Panel } from '../../components/panel.tsx';
import { Segmented } from '../../components/segmented.tsx';
import { Loaded } from '../../components/states.tsx';
import { type Column, RowLink, Table } from '../../components/table.tsx';
import { TimeAgo } from '../../components/time-ago.tsx';
import { VerdictMark } from '../../components/verdict-mark.tsx';
import { formatCost, formatCount, formatPercent, NONE } from '../../lib/format.ts';
import { links } from '../../lib/links.ts';
import { pageNumber, useUrlState } from '../../lib/url-state.ts';
import { NoSessions } from '../sessions/no-sessions.tsx';

const PAGE_SIZE = 50;

const SORTS = [
  { value: 'newest', label: 'Newest' },
  { value: 'worst', label: 'Worst' },
  { value: 'largest', label: 'Largest' },
  { value: 'dearest', label: 'Dearest' },
] as const;

const COLUMNS: Column<Output<'projects.list'>['items'][number]>[] = [
  {
    header: 'Project',
    grow: true,
    cell: (project) => (
      <>
        <RowLink href={links.project(project.projectName)}>{project.label}</RowLink>
        <p class="truncate text-faint text-xs">{project.cwd}</p>
      </>
    ),
  },
  { header: 'Sessions', numeric: true, cell: (project) => formatCount(project.sessionCount) },
  {
    header: 'Failing',
    numeric: true,
    from: 'md',
    class: 'min-w-24',
    cell: (project) => (
      <Show when={project.failingCount} fallback={<span class="text-faint">{NONE}</span>}>
        <a
          href={`${links.project(project.projectName)}?verdict=fail`}
          class="relative inline-flex items-center gap-1.5 font-medium hover:underline"
        >
          {formatCount(project.failingCount)}
          <VerdictMark verdict="fail" />
        </a>
      </Show>
    ),
  },
  {
    header: 'Pass rate',
    numeric: true,
    cell: (project) => (
      <div class="flex items-center justify-end gap-2 md:pl-6">
        <Show when={project.passRate !== null}>
          <Meter
            label="Pass rate"
            value={project.passRate ?? 0}
            tone="pass"
            class="w-20 opacity-70 max-md:hidden"
          />
        </Show>
        <span class="w-10">{formatPercent(project.passRate)}</span>
      </div>
    ),
  },
  {
    header: 'Cost',
    numeric: true,
    from: 'sm',
    class: 'min-w-28',
    cell: (project) => formatCost(project.costUsd),
  },
  {
    header: 'Last activity',
    numeric: true,
    from: 'sm',
    class: 'min-w-32',
    cell: (project) => (
      <span class="text-muted">
        <TimeAgo at={project.lastActivityAt} />
      </span>
    ),
  },
];

export default function ProjectsPage() {
  const [url, setUrl] = useUrlState({ sort: 'newest', page: '1' });
  const sort = () => SORTS.find(({ value }) => value === url.sort)?.value ?? 'newest';
  const projects = createQuery(
    'projects.list',
    () => ({ sort: sort(), ...paging(pageNumber(url.page), PAGE_SIZE) }),
    (page) => withKeys(page, ({ projectName }) => projectName),
  );

  return (
    <Page
      title="Projects"
      actions={
        <Segmented
          label="Sort"
          options={SORTS}
          value={sort()}
          onChange={(value) => setUrl({ sort: value, page: 1 })}
        />
      }
    >
      <Panel>
        <Loaded query={projects}>
          {(list) => (
            <Show when={list().total > 0} fallback={<NoSessions />}>
              <Table label="Projects" columns={COLUMNS} rows={list().items} />
              <Pagination
                page={pageNumber(url.page)}
                pageSize={PAGE_SIZE}
                total={list().total}
                onChange={(page) => setUrl({ page })}
              />
            </Show>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
