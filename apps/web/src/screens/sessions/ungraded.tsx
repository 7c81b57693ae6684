import { Show } from 'solid-js';
import { api } from '../../api/client.ts';
import { createQuery } from '../../api/query.ts';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { plural } from '../../lib/format.ts';

/** With no scan on a timer, a list without verdicts would otherwise look as if something were broken. */
export function Ungraded(props: { count: number }) {
  const queue = createQuery('queue.status');
  return (
    <Show when={props.count > 0 && queue.data?.scanner.intervalSeconds === null}>
      <Notice
        title={`${plural(props.count, 'session')} not graded yet`}
        actions={
          <Button class="self-center" onClick={() => api.queue.scan.mutate()}>
            Scan now
          </Button>
        }
      >
        A session is graded when it is opened. Pass{' '}
        <code class="code whitespace-nowrap">--queue-interval</code> to grade them in the background.
      </Notice>
    </Show>
  );
}
