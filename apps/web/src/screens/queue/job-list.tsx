import SearchX from 'lucide-solid/icons/search-x';
import { Show } from 'solid-js';
import { createQuery, paging, withKeys } from '../../api/query.ts';
import { Pagination } from '../../components/pagination.tsx';
import { EmptyState, Loaded } from '../../components/states.tsx';
import { Table } from '../../components/table.tsx';
import { createNow } from '../../lib/now.ts';
import { type JobState, jobColumns } from './job-columns.tsx';

export const PAGE_SIZE = 25;

const EMPTY = {
  pending: { title: 'No job is waiting', hint: 'Opening a session or starting a scan adds jobs.' },
  processing: { title: 'No job is running', hint: 'Jobs show here while they hold a slot.' },
  processed: {
    title: 'No job has finished lately',
    hint: 'Finished jobs stay for as long as --queue-history-ttl says.',
  },
};

interface JobListProps {
  /** Fixed for the life of the list. */
  state: JobState;
  search: string;
  page: number;
  onPage: (page: number) => void;
}

export function JobList(props: JobListProps) {
  const { state } = props;
  const columns = jobColumns(state, createNow(1000));
  const jobs = createQuery(
    'queue.list',
    () => ({ state, search: props.search.trim() || undefined, ...paging(props.page, PAGE_SIZE) }),
    (page) => withKeys(page, ({ id }) => id),
  );
  const empty = (
    <Show
      when={props.search}
      fallback={<EmptyState title={EMPTY[state].title}>{EMPTY[state].hint}</EmptyState>}
    >
      <EmptyState icon={SearchX} title="No job matches">
        Search by an item's name, or by a session's title, id or project.
      </EmptyState>
    </Show>
  );

  return (
    <Loaded query={jobs}>
      {(list) => (
        <Show when={list().total > 0} fallback={empty}>
          <Table label="Jobs" columns={columns} rows={list().items} alignsTop />
          <Pagination page={props.page} pageSize={PAGE_SIZE} total={list().total} onChange={props.onPage} />
        </Show>
      )}
    </Loaded>
  );
}
