import Hourglass from 'lucide-solid/icons/hourglass';
import { Match, Switch } from 'solid-js';
import { api } from '../../api/client.ts';
import { Button } from '../../components/button.tsx';
import { EmptyState } from '../../components/states.tsx';
import { NoMatch } from '../sessions/no-match.tsx';
import { NoSessions } from '../sessions/no-sessions.tsx';
import type { Scope } from './scope.tsx';

/** Why there is no verdict to show, and what would bring some. */
export function NothingGraded(props: { scope: Scope; isWaiting: boolean }) {
  return (
    <Switch fallback={<NoSessions />}>
      <Match when={props.isWaiting}>
        <EmptyState
          icon={Hourglass}
          title="Nothing is graded yet"
          action={<Button onClick={() => api.queue.scan.mutate()}>Grade sessions</Button>}
        >
          A session is graded when you open it, or in the background with{' '}
          <code class="code whitespace-nowrap">--queue-interval</code>.
        </EmptyState>
      </Match>
      <Match when={props.scope.isFiltered()}>
        <NoMatch onClear={props.scope.clear} />
      </Match>
    </Switch>
  );
}
