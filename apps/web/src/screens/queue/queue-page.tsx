import { Show } from 'solid-js';
import { createQuery } from '../../api/query.ts';
import { Page } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { Controls } from './controls.tsx';
import { Overview } from './overview.tsx';
import { QueueTabs } from './queue-tabs.tsx';
import { RemoteWorkers } from './remote-workers.tsx';

export default function QueuePage() {
  const queue = createQuery('queue.status');
  return (
    <Page title="Queue" actions={<Show when={queue.data}>{(status) => <Controls status={status()} />}</Show>}>
      <Loaded query={queue}>
        {(status) => (
          <>
            <Overview status={status()} />
            <Show when={status().remote}>{(remote) => <RemoteWorkers remote={remote()} />}</Show>
            <QueueTabs status={status()} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
