import { Show } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { Chart } from '../../components/chart.tsx';
import { Panel } from '../../components/panel.tsx';
import { Stat, Stats } from '../../components/stat.tsx';
import { formatCount, formatPercent, plural } from '../../lib/format.ts';
import { formatInterval } from './interval-bar.tsx';

const CHART_HEIGHT = 150;

const day = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric' });
const month = new Intl.DateTimeFormat('en', { month: 'short', year: 'numeric' });

export function EvalSummary(props: { trend: Output<'evals.trend'> }) {
  const points = () => props.trend.points;
  const times = () => points().map(({ start }) => start);
  const formatTime = (time: number) => (props.trend.period === 'month' ? month : day).format(time);
  return (
    <>
      <Stats>
        <Stat
          label="Pass rate"
          value={formatPercent(props.trend.passRate)}
          hint={
            props.trend.interval ? `Likely ${formatInterval(props.trend.interval)}` : 'No pass or fail yet'
          }
        />
        <Stat
          label="Failed"
          value={formatCount(props.trend.fail)}
          tone={props.trend.fail > 0 ? 'fail' : undefined}
          hint={`of ${plural(props.trend.pass + props.trend.fail, 'session')} judged`}
        />
        <Stat
          label="Not in the rate"
          value={formatCount(props.trend.skipped + props.trend.error)}
          tone={props.trend.error > 0 ? 'warn' : undefined}
          hint={`${formatCount(props.trend.skipped)} skipped, ${plural(props.trend.error, 'error')}`}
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
              formatTime={formatTime}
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
              formatTime={formatTime}
            />
          </Panel>
        </div>
      </Show>
    </>
  );
}
