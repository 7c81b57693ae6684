import { type ComponentProps, type JSX, Show } from 'solid-js';
import { createQuery, paging, withKeys } from '../../api/query.ts';
import { ExportMenu } from '../../components/export-menu.tsx';
import { Notice } from '../../components/notice.tsx';
import { Page } from '../../components/page.tsx';
import { Pagination } from '../../components/pagination.tsx';
import { Panel } from '../../components/panel.tsx';
import { Loaded } from '../../components/states.tsx';
import { formatCount, plural } from '../../lib/format.ts';
import { searchString, sessionKey } from '../../lib/links.ts';
import { FilterBar } from './filter-bar.tsx';
import { LeftOut } from './left-out.tsx';
import { useListState } from './list-state.ts';
import { NoMatch } from './no-match.tsx';
import { SessionTable } from './session-table.tsx';
import { Totals } from './totals.tsx';
import { Ungraded } from './ungraded.tsx';

const PAGE_SIZE = 50;

interface SessionBrowserProps extends Pick<ComponentProps<typeof Page>, 'title' | 'crumbs' | 'description'> {
  project?: string;
  /** Shown when there are no sessions at all. */
  empty: JSX.Element;
}

/** A page of sessions with its filters: all of them, or one project's. */
export function SessionBrowser(props: SessionBrowserProps) {
  const state = useListState(() => props.project);
  const query = () => ({ ...state.filter(), sort: state.sort() });
  const facets = createQuery('sessions.facets', () => ({ project: state.scope().project }));
  const totals = createQuery('sessions.totals', state.scope);
  const list = createQuery(
    'sessions.list',
    () => ({ ...query(), ...paging(state.page(), PAGE_SIZE) }),
    (page) => withKeys(page, sessionKey),
  );
  const hasNone = () => list.data?.total === 0 && !list.isOutdated && !state.isFiltered();
  const partialIndex = () => {
    const index = list.data?.searchIndex;
    return state.scope().query && index && index.indexed < index.total ? index : undefined;
  };

  return (
    <Page
      title={props.title}
      crumbs={props.crumbs}
      description={props.description}
      actions={
        <Show when={list.data?.total}>
          <ExportMenu href={(extension) => `/download/sessions.${extension}${searchString(query())}`} />
        </Show>
      }
    >
      <Show when={!hasNone()} fallback={<Panel>{props.empty}</Panel>}>
        <Totals totals={totals.data} />
        <Ungraded count={facets.data?.evals.length ? (totals.data?.ungradedCount ?? 0) : 0} />
        <FilterBar state={state} facets={facets.data} isOneProject={props.project !== undefined} />
        <Show when={partialIndex()}>
          {(index) => (
            <Notice
              title={`Search has read ${formatCount(index().indexed)} of ${plural(index().total, 'session')}`}
            >
              More matches appear here as it catches up.
            </Notice>
          )}
        </Show>
        <Panel>
          <Loaded query={list} rows={12}>
            {(page) => (
              <Show when={page().total > 0} fallback={<NoMatch onClear={state.clear} />}>
                <SessionTable
                  sessions={page().items}
                  total={page().total}
                  isOneProject={props.project !== undefined}
                />
                <Pagination
                  page={state.page()}
                  pageSize={PAGE_SIZE}
                  total={page().total}
                  onChange={(to) => state.change({ page: to })}
                />
              </Show>
            )}
          </Loaded>
        </Panel>
      </Show>
      <Show when={props.project === undefined && facets.data}>{(all) => <LeftOut facets={all()} />}</Show>
    </Page>
  );
}
