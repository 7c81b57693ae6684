import { Match, Switch } from 'solid-js';
import { createQuery } from '../../api/query.ts';
import { Panel } from '../../components/panel.tsx';
import { SearchInput } from '../../components/search-input.tsx';
import { Select } from '../../components/select.tsx';
import { Loaded } from '../../components/states.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { oneOf, pageNumber, useUrlState } from '../../lib/url-state.ts';
import { DELIVERY_FILTERS, DeliveryLog } from './delivery-log.tsx';
import { ErrorGroups } from './error-groups.tsx';
import { JobList } from './job-list.tsx';
import type { QueueStatus } from './status.ts';

const JOB_STATES = ['pending', 'processing', 'processed'] as const;

export function QueueTabs(props: { status: QueueStatus }) {
  const [url, setUrl] = useUrlState({ tab: '', q: '', state: '', page: '1' });
  const errors = createQuery('queue.errors', undefined, (groups) =>
    groups.map((group) => ({ ...group, key: JSON.stringify([group.kind, group.name, group.message]) })),
  );
  const failedAlerts = createQuery('alerts.list', () => ({ state: 'failed' as const, limit: 1 }));

  // Chosen once, on arrival: a tab that changed by itself would move under the reader.
  const firstTab =
    props.status.pending === 0 && !props.status.isPaused && !props.status.scanner.isScanning
      ? 'processed'
      : 'pending';
  const tab = () => oneOf(url.tab, [...JOB_STATES, 'errors', 'alerts']) ?? firstTab;
  const jobState = () => oneOf(tab(), JOB_STATES);
  const onPage = (page: number) => setUrl({ tab: tab(), page });

  return (
    <Panel>
      <Tabs
        label="Jobs and alerts"
        value={tab()}
        onChange={(value) => setUrl({ tab: value, page: 1 })}
        tabs={[
          { value: 'pending', label: 'In Queue', count: props.status.pending },
          { value: 'processing', label: 'Processing', count: props.status.processing, tone: 'accent' },
          { value: 'processed', label: 'Processed' },
          {
            value: 'errors',
            label: 'Errors',
            count: errors.data?.reduce((sum, { count }) => sum + count, 0),
            tone: 'warn',
          },
          { value: 'alerts', label: 'Alerts', count: failedAlerts.data?.total, tone: 'warn' },
        ]}
        actions={
          <Switch>
            <Match when={jobState()}>
              <SearchInput
                label="Search jobs"
                class="w-full sm:w-64"
                value={url.q}
                onChange={(q) => setUrl({ tab: tab(), q, page: 1 })}
              />
            </Match>
            <Match when={tab() === 'alerts'}>
              <Select
                label="State"
                all="Any state"
                options={DELIVERY_FILTERS}
                value={url.state}
                onChange={(state) => setUrl({ state, page: 1 })}
              />
            </Match>
          </Switch>
        }
      >
        <Switch>
          <Match when={jobState()} keyed>
            {(state) => <JobList state={state} search={url.q} page={pageNumber(url.page)} onPage={onPage} />}
          </Match>
          <Match when={tab() === 'errors'}>
            <Loaded query={errors}>{(groups) => <ErrorGroups groups={groups()} />}</Loaded>
          </Match>
          <Match when={tab() === 'alerts'}>
            <DeliveryLog state={url.state} page={pageNumber(url.page)} onPage={onPage} />
          </Match>
        </Switch>
      </Tabs>
    </Panel>
  );
}
