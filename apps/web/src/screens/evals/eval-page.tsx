import FlaskConicalOff from 'lucide-solid/icons/flask-conical-off';
import { Match, Show, Switch } from 'solid-js';
import type { Input, Output } from '../../api/client.ts';
import { createQuery, paging, withKeys } from '../../api/query.ts';
import { Button, buttonClass } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { Page } from '../../components/page.tsx';
import { Panel } from '../../components/panel.tsx';
import { EmptyState, Loaded } from '../../components/states.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { plural } from '../../lib/format.ts';
import { sessionKey, useName } from '../../lib/links.ts';
import { oneOf, pageNumber, useUrlState } from '../../lib/url-state.ts';
import { Comparison } from './comparison.tsx';
import { EvalSummary } from './eval-summary.tsx';
import { FailureGroups } from './failure-groups.tsx';
import { describeProgress, FLIPS_PAGE_SIZE, Flips } from './flips.tsx';
import { NothingGraded } from './nothing-graded.tsx';
import { type Scope, ScopeFilters, useScope } from './scope.tsx';

export default function EvalPage() {
  const name = useName('name');
  const scope = useScope();
  const query = () => ({ name: name(), ...scope.selection() });
  const trend = createQuery('evals.trend', query);
  const isMissing = () => Object(trend.error).data?.code === 'NOT_FOUND';

  return (
    <Page
      title={name()}
      crumbs={[{ label: 'Evals', href: scope.link('/evals') }]}
      actions={!isMissing() && <ScopeFilters scope={scope} />}
    >
      <Switch
        fallback={
          <Panel>
            <Loaded query={trend} rows={8}>
              {() => <NothingGraded scope={scope} isWaiting={false} />}
            </Loaded>
          </Panel>
        }
      >
        <Match when={isMissing()}>
          <NoSuchEval />
        </Match>
        {/* An edit takes coverage to zero for a moment, which must not take the report off the screen. */}
        <Match when={trend.data?.coverage != null && trend.data}>
          {(answer) => <Report trend={answer()} query={query()} scope={scope} />}
        </Match>
      </Switch>
    </Page>
  );
}

function Report(props: { trend: Output<'evals.trend'>; query: Input<'evals.trend'>; scope: Scope }) {
  const [url, change] = useUrlState({ tab: 'fail', page: '1' });
  const tab = () => oneOf(url.tab, ['fail', 'error', 'flips', 'compare']) ?? 'fail';
  const open = (to: string) => change({ tab: to, page: 1 });
  const page = () => pageNumber(url.page);
  const turn = (to: number) => change({ page: to });
  const flips = createQuery(
    'evals.flips',
    () => ({ ...props.query, ...paging(tab() === 'flips' ? page() : 1, FLIPS_PAGE_SIZE) }),
    (answer) => withKeys(answer, sessionKey),
  );

  return (
    <>
      <Show when={!!flips.data?.total && flips.data}>
        {(found) => (
          <Notice
            tone="accent"
            title={`The last edit flipped ${plural(found().total, 'verdict')}`}
            actions={
              tab() !== 'flips' && (
                <Button size="sm" onClick={() => open('flips')}>
                  Show
                </Button>
              )
            }
          >
            {describeProgress(found())}
          </Notice>
        )}
      </Show>
      <EvalSummary trend={props.trend} />
      <Panel>
        <Tabs
          label="Details"
          value={tab()}
          onChange={open}
          tabs={[
            { value: 'fail', label: 'Failures', count: props.trend.fail, tone: 'fail' },
            { value: 'compare', label: 'Compare' },
            { value: 'flips', label: 'Last edit', count: flips.data?.total, tone: 'accent' },
            { value: 'error', label: 'Errors', count: props.trend.error, tone: 'warn' },
          ]}
        >
          <Switch>
            <Match when={props.trend.coverage === 0 && tab() !== 'flips'}>
              <NothingGraded scope={props.scope} isWaiting />
            </Match>
            <Match when={oneOf(tab(), ['fail', 'error'] as const)} keyed>
              {(verdict) => (
                <FailureGroups
                  query={props.query}
                  verdict={verdict}
                  listHref={props.scope.link('/', { eval: props.query.name, verdict, sort: 'newest' })}
                  page={page()}
                  onPage={turn}
                />
              )}
            </Match>
            <Match when={tab() === 'compare'}>
              <Comparison query={props.query} />
            </Match>
            <Match when={tab() === 'flips'}>
              <Loaded query={flips}>
                {(found) => <Flips flips={found()} page={page()} onPage={turn} />}
              </Loaded>
            </Match>
          </Switch>
        </Tabs>
      </Panel>
    </>
  );
}

function NoSuchEval() {
  return (
    <Panel>
      <EmptyState
        icon={FlaskConicalOff}
        title="There is no eval of this name"
        action={
          <a href="/evals" class={buttonClass()}>
            All evals
          </a>
        }
      >
        It may have been renamed, or removed from the evals file.
      </EmptyState>
    </Panel>
  );
}
