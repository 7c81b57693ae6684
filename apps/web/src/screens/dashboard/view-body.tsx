import { createMemo, For, Show } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { createQuery, paging, withKeys } from '../../api/query.ts';
import { ExportMenu } from '../../components/export-menu.tsx';
import { Meter } from '../../components/meter.tsx';
import { Notice } from '../../components/notice.tsx';
import { Pagination } from '../../components/pagination.tsx';
import { Panel } from '../../components/panel.tsx';
import { Loaded } from '../../components/states.tsx';
import type { Column } from '../../components/table.tsx';
import { formatCount, plural } from '../../lib/format.ts';
import { searchString, sessionKey } from '../../lib/links.ts';
import { pageNumber, useUrlState } from '../../lib/url-state.ts';
import { QueueSummary } from '../queue/queue-summary.tsx';
import { NoMatch } from '../sessions/no-match.tsx';
import { NoSessions } from '../sessions/no-sessions.tsx';
import { SessionTable } from '../sessions/session-table.tsx';
import { AggregateTable, tabulate } from './aggregate-table.tsx';
import { FilterPanel } from './filter-panel.tsx';
import { formatValue, type View } from './view.ts';
import { useViewState } from './view-state.ts';

const PAGE_SIZE = 25;

export function ViewBody(props: { spec: Output<'views.list'>['items'][number] }) {
  const state = useViewState(() => props.spec.filters.map(({ name }) => name));
  const [url, setUrl] = useUrlState({ page: '1' });
  const answer = createQuery(
    'views.query',
    () => ({ view: props.spec.name, filters: state.settings(), ...paging(pageNumber(url.page), PAGE_SIZE) }),
    (view) => ({ ...withKeys(view, sessionKey), aggregates: view.aggregates.map(tabulate) }),
  );
  const exportLink = (extension: string) =>
    `/download/view.${extension}${searchString({ view: props.spec.name, filters: JSON.stringify(state.settings()) })}`;
  const valueColumns = createMemo(() =>
    props.spec.filters.map(
      ({ label }, position): Column<View['items'][number]> => ({
        header: label,
        from: 'md',
        cell: (session) => (
          <p class="max-w-40 truncate text-muted">{formatValue(session.filterValues[position])}</p>
        ),
      }),
    ),
  );

  return (
    <Loaded query={answer}>
      {(view) => (
        <div class="grid grid-cols-1 items-start gap-4 lg:grid-cols-[17rem_minmax(0,1fr)]">
          <div class="grid grid-cols-1 gap-4 max-lg:contents">
            <Show when={view().filters.length > 0}>
              <FilterPanel filters={view().filters} state={state} />
            </Show>
            <Panel title="Queue" class="max-lg:order-last">
              <QueueSummary />
            </Panel>
          </div>
          <div class="grid grid-cols-1 gap-4">
            <Coverage {...view().coverage} />
            <For each={view().aggregates}>
              {(aggregate) => <AggregateTable aggregate={aggregate} state={state} />}
            </For>
            <Panel title="Matching sessions" actions={<ExportMenu href={exportLink} />}>
              <Show
                when={view().total > 0}
                fallback={state.settings().length > 0 ? <NoMatch onClear={state.clear} /> : <NoSessions />}
              >
                <SessionTable sessions={view().items} total={view().total} columns={valueColumns()} />
                <Pagination
                  page={pageNumber(url.page)}
                  pageSize={PAGE_SIZE}
                  total={view().total}
                  onChange={(page) => setUrl({ page })}
                />
              </Show>
            </Panel>
          </div>
        </div>
      )}
    </Loaded>
  );
}

function Coverage(props: View['coverage']) {
  return (
    <Show
      when={props.done < props.total}
      fallback={
        <p class="order-last px-1 text-faint text-xs">Covers all {plural(props.total, 'session')}.</p>
      }
    >
      <Notice
        tone="accent"
        title={`Covers ${formatCount(props.done)} of ${plural(props.total, 'session')} so far`}
      >
        <Meter label="Coverage" value={props.done / props.total} class="my-1.5" />
      </Notice>
    </Show>
  );
}
