import { Show } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { Chart } from '../../components/chart.tsx';
import { Panel } from '../../components/panel.tsx';
import { Stat, Stats } from '../../components/stat.tsx';
import { formatCount, formatDate, formatPercent, plural } from '../../lib/format.ts';
import { formatInterval } from './interval-bar.tsx';

const CHART_HEIGHT = 150;

export function EvalSummary(props: { trend: Output<'evals.trend'> }) {
  const points = () => props.trend.points;
  const times = () => points().map(({ start }) => start);
  return (
    <>
      <Stats>
        <Stat
          label="Pass rate"
          value={formatPercent(props.trend.passRate)}
          hint={
            props.trend.interval ? `${formatInterval(props.trend.interval)}, at 95%` : 'No pass or fail yet'
          }
        />
        <Stat
          label="Failed"
          value={formatCount(props.trend.fail)}
          tone={props.trend.fail > 0 ? 'fail' : undefined}
          hint={`of ${plural(props.trend.pass + props.trend.fail, 'session')} judged`}
        />
        <Stat label="Skipped" value={formatCount(props.trend.skipped)} hint="Not in the rate" />
        <Stat
          label="Errors"
          value={formatCount(props.trend.error)}
          tone={props.trend.error > 0 ? 'warn' : undefined}
          hint="Not in the rate"
        />
        <Stat
          label="Coverage"
          value={formatPercent(props.trend.coverage)}
          hint={
            props.trend.ungraded > 0 ? `${formatCount(props.trend.ungraded)} not graded yet` : 'All graded'
          }
        />
      </Stats>
      <Show when={points().filter(({ interval }) => interval).length > 1}>
        <div class="grid gap-4 lg:grid-cols-[3fr_2fr]">
          <Panel title="Pass rate" note={`by ${props.trend.period}, with its 95% interval`} padded>
            <Chart
              label={`Pass rate by ${props.trend.period}`}
              times={times()}
              series={[
                { label: 'Pass rate', shape: 'line', values: points().map(({ passRate }) => passRate) },
                {
                  label: 'At most',
                  shape: 'ceiling',
                  values: points().map(({ interval }) => interval?.high ?? null),
                },
                {
                  label: 'At least',
                  shape: 'floor',
                  values: points().map(({ interval }) => interval?.low ?? null),
                },
              ]}
              max={1}
              height={CHART_HEIGHT}
              formatValue={formatPercent}
              formatTime={formatDate}
            />
          </Panel>
          <Panel
            title="Sessions"
            note={`judged and failed, by ${props.trend.period}`}
            padded
            class="max-lg:hidden"
          >
            <Chart
              label={`Sessions judged and failed by ${props.trend.period}`}
              times={times()}
              series={[
                {
                  label: 'Judged',
                  shape: 'bars',
                  tone: 'neutral',
                  values: points().map(({ pass, fail }) => pass + fail),
                },
                { label: 'Failed', shape: 'bars', tone: 'fail', values: points().map(({ fail }) => fail) },
              ]}
              height={CHART_HEIGHT}
              formatValue={(count) => (Number.isInteger(count) ? formatCount(count) : '')}
              formatTime={formatDate}
            />
          </Panel>
        </div>
      </Show>
    </>
  );
}
