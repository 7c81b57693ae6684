import { createMemo, type JSX } from 'solid-js';
import { Chart } from '../../components/chart.tsx';
import { Panel } from '../../components/panel.tsx';
import {
  formatClock,
  formatCompact,
  formatCount,
  formatDuration,
  formatNumber,
  NONE,
  plural,
} from '../../lib/format.ts';
import { createNow } from '../../lib/now.ts';
import { QueueProgress } from './queue-progress.tsx';
import type { QueueStatus } from './status.ts';

const CHART_SECONDS = 120;

const formatSeconds = (seconds: number) =>
  formatDuration(Math.max(1, Math.ceil(seconds)) * 1000).replace(/ 0[sm]$/, '');

function describeScanner({ isScanning, unread, intervalSeconds }: QueueStatus['scanner']) {
  if (isScanning) return unread > 0 ? `Scanning, ${plural(unread, 'session')} to read` : 'Scanning';
  return intervalSeconds ? `Every ${formatSeconds(intervalSeconds)}` : 'No interval set';
}

export function Overview(props: { status: QueueStatus }) {
  const now = createNow(1000);
  const isMoving = () => !props.status.isPaused && props.status.rate > 0;
  const nextScan = () => {
    const { nextScanAt, intervalSeconds } = props.status.scanner;
    if (nextScanAt) return `In ${formatSeconds((nextScanAt - now()) / 1000)}`;
    return intervalSeconds ? 'After this one' : 'On request';
  };

  // The status leaves out the seconds in which nothing finished.
  const chart = createMemo(() => {
    const jobsAt = new Map(props.status.throughput.map(({ at, jobs }) => [at, jobs]));
    const last = Math.max(Math.floor(now() / 1000) * 1000, ...jobsAt.keys());
    const times = Array.from(
      { length: CHART_SECONDS },
      (_, index) => last - (CHART_SECONDS - 1 - index) * 1000,
    );
    return { times, values: times.map((time) => jobsAt.get(time) ?? 0) };
  });

  return (
    <div class="grid gap-4 md:grid-cols-[22rem_1fr]">
      <Panel padded>
        <QueueProgress status={props.status} />
        <dl class="mt-4 grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5">
          <Fact label="Rate">
            {isMoving() ? `${formatNumber(Number(props.status.rate.toPrecision(2)))} jobs/s` : NONE}
          </Fact>
          <Fact label="Time left">{isMoving() ? formatSeconds(props.status.secondsLeft ?? 0) : NONE}</Fact>
          <Fact label="Slots in use">
            {formatCount(props.status.processing)} of {formatCount(props.status.concurrency)}
          </Fact>
          <Fact label="Scanner">{describeScanner(props.status.scanner)}</Fact>
          <Fact label="Next scan">{nextScan()}</Fact>
        </dl>
      </Panel>
      <Panel title="Throughput" note="Jobs a second, over two minutes">
        <div class="py-2">
          <Chart
            label="Jobs finished in each second of the last two minutes"
            height={152}
            times={chart().times}
            series={[{ label: 'Jobs', values: chart().values, shape: 'bars' }]}
            max={Math.max(4, ...chart().values) * 1.1}
            formatValue={formatCompact}
            formatTime={formatClock}
          />
        </div>
      </Panel>
    </div>
  );
}

function Fact(props: { label: string; children: JSX.Element }) {
  return (
    <>
      <dt class="text-faint">{props.label}</dt>
      <dd class="text-right font-medium tabular-nums">{props.children}</dd>
    </>
  );
}
