import FlaskConical from 'lucide-solid/icons/flask-conical';
import { Show } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { createQuery, withKeys } from '../../api/query.ts';
import { Badge } from '../../components/badge.tsx';
import { Meter } from '../../components/meter.tsx';
import { Page } from '../../components/page.tsx';
import { Panel } from '../../components/panel.tsx';
import { EmptyState, Loaded } from '../../components/states.tsx';
import { type Column, RowLink, Table } from '../../components/table.tsx';
import { formatCount, formatPercent } from '../../lib/format.ts';
import { links } from '../../lib/links.ts';
import { NothingGraded } from './nothing-graded.tsx';
import { PassRate } from './pass-rate.tsx';
import { type Scope, ScopeFilters, useScope } from './scope.tsx';
import { Sparkline } from './sparkline.tsx';

type Eval = Output<'evals.list'>['items'][number];

const Count = (props: { of: number; class: string }) => (
  <span class={props.of === 0 ? 'text-faint' : props.class}>{formatCount(props.of)}</span>
);

const columns = (scope: Scope): Column<Eval>[] => [
  {
    header: 'Eval',
    grow: true,
    cell: (row) => (
      <div class="flex h-7 items-center gap-2">
        <RowLink href={scope.link(links.eval(row.name))}>{row.name}</RowLink>
        <Show when={row.scope !== 'session'}>
          <Badge class="max-sm:hidden">{row.scope === 'both' ? 'With subagents' : 'Subagents'}</Badge>
        </Show>
      </div>
    ),
  },
  { header: 'Pass rate', cell: (row) => <PassRate of={row} barClass="w-32 max-sm:hidden xl:w-48" /> },
  { header: 'Trend', from: 'lg', class: 'lg:px-6', cell: (row) => <Sparkline points={row.points} /> },
  { header: 'Failed', numeric: true, cell: (row) => <Count of={row.fail} class="font-medium text-fail" /> },
  { header: 'Passed', numeric: true, from: 'md', cell: (row) => <Count of={row.pass} class="text-muted" /> },
  {
    header: 'Skipped',
    numeric: true,
    from: 'md',
    cell: (row) => <Count of={row.skipped} class="text-muted" />,
  },
  {
    header: 'Errors',
    numeric: true,
    from: 'sm',
    cell: (row) => <Count of={row.error} class="font-medium text-warn" />,
  },
  {
    header: 'Coverage',
    numeric: true,
    from: 'md',
    cell: (row) => (
      <div class="flex items-center justify-end gap-2 text-muted">
        <Show when={row.ungraded > 0}>
          <Meter label={`Coverage of ${row.name}`} value={row.coverage ?? 0} class="w-12" />
        </Show>
        {formatPercent(row.coverage)}
      </div>
    ),
  },
];

export default function EvalsPage() {
  const scope = useScope();
  const evals = createQuery(
    'evals.list',
    () => ({ ...scope.selection(), limit: 1000 }),
    (page) => withKeys(page, ({ name }) => name),
  );
  return (
    <Page
      title="Evals"
      description="How often each eval passes. Skips and errors stay out of the rate, and the band is its 95% interval."
      actions={<ScopeFilters scope={scope} />}
    >
      <Panel>
        <Loaded query={evals}>
          {(page) => (
            <Show when={page().total > 0} fallback={<NoEvals />}>
              <Table label="Evals" columns={columns(scope)} rows={page().items} />
              <Show when={page().items.every(({ coverage }) => !coverage)}>
                <div class="border-t">
                  <NothingGraded
                    scope={scope}
                    isWaiting={page().items.some(({ ungraded }) => ungraded > 0)}
                  />
                </div>
              </Show>
            </Show>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

function NoEvals() {
  return (
    <EmptyState icon={FlaskConical} title="The evals file has no evals">
      Add one with <code class="code whitespace-nowrap">app.eval(name, fn)</code> and save. It appears here at
      once.
    </EmptyState>
  );
}
