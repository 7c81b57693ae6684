import { useParams } from '@solidjs/router';
import LayoutDashboard from 'lucide-solid/icons/layout-dashboard';
import { For, Show } from 'solid-js';
import { createQuery, withKeys } from '../../api/query.ts';
import { Page } from '../../components/page.tsx';
import { Panel } from '../../components/panel.tsx';
import { EmptyState, Loaded } from '../../components/states.tsx';
import { decodeName, links } from '../../lib/links.ts';
import { ViewBody } from './view-body.tsx';

const EXAMPLE = `app.dashboard
  .view('effort', { label: 'Effort' })
  .filter('turns', ({ stats }) => stats.turnCount)
  .filter('delegated', ({ stats }) => stats.subagentCount > 0);`;

export default function DashboardPage() {
  const params = useParams();
  const views = createQuery(
    'views.list',
    () => ({ limit: 1000 }),
    (page) => withKeys(page, ({ name }) => name),
  );
  const named = (name: string) => views.data?.items.find((view) => view.name === name);
  const current = () =>
    params.view ? named(decodeName(params.view)) : (named('default') ?? views.data?.items[0]);

  return (
    <Page title="Dashboard">
      <Loaded query={views}>
        {(list) => (
          <Show when={list().total > 0} fallback={<NoViews />}>
            <nav aria-label="Views" class="-mt-2 flex gap-5 overflow-x-auto border-b">
              <For each={list().items}>
                {(view) => (
                  <a
                    href={links.view(view.name)}
                    aria-current={view === current() ? 'page' : undefined}
                    class="whitespace-nowrap border-transparent border-b-2 py-2 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
                  >
                    {view.label}
                  </a>
                )}
              </For>
            </nav>
            <Show
              when={current()}
              keyed
              fallback={
                <EmptyState title="The evals file has no such view">Choose one of those above.</EmptyState>
              }
            >
              {(spec) => <ViewBody spec={spec} />}
            </Show>
          </Show>
        )}
      </Loaded>
    </Page>
  );
}

function NoViews() {
  return (
    <Panel>
      <EmptyState
        icon={LayoutDashboard}
        title="No views yet"
        action={
          <pre class="whitespace-pre-wrap rounded-md border bg-subtle p-3 text-left text-muted text-xs">
            {EXAMPLE}
          </pre>
        }
      >
        A view slices sessions by your own filters and sums them up in your own tables. Add one to the file
        that you pass to <code class="code whitespace-nowrap">--evals</code>, and it appears here when you
        save.
      </EmptyState>
    </Panel>
  );
}
