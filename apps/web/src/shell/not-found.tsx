import Compass from 'lucide-solid/icons/compass';
import { buttonClass } from '../components/button.tsx';
import { Page } from '../components/page.tsx';
import { Panel } from '../components/panel.tsx';
import { EmptyState } from '../components/states.tsx';

export function NotFound() {
  return (
    <Page title="Not found">
      <Panel>
        <EmptyState
          icon={Compass}
          title="There is no page at this address"
          action={
            <a href="/" class={buttonClass()}>
              Go to sessions
            </a>
          }
        />
      </Panel>
    </Page>
  );
}
