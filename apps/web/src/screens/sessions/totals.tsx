import { Show } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { Stat, Stats } from '../../components/stat.tsx';
import { TimeAgo } from '../../components/time-ago.tsx';
import { formatCost, formatCount, formatPercent, NONE, plural } from '../../lib/format.ts';

export function Totals(props: { totals: Output<'sessions.totals'> | undefined }) {
  return (
    <Stats>
      <Show when={props.totals} fallback={<Stat label="Sessions" value={NONE} hint="Counting…" />}>
        {(totals) => (
          <>
            <Stat
              label="Sessions"
              value={formatCount(totals().sessionCount)}
              hint={
                <Show
                  when={totals().ungradedCount}
                  fallback={
                    <>
                      Latest <TimeAgo at={totals().lastActivityAt} />
                    </>
                  }
                >
                  {formatCount(totals().ungradedCount)} not graded yet
                </Show>
              }
            />
            <Stat
              label="Failing"
              value={formatCount(totals().failingCount)}
              tone={totals().failingCount ? 'fail' : undefined}
              hint="Fail at least one eval"
            />
            <Stat
              label="Pass rate"
              value={formatPercent(totals().passRate)}
              hint={`Of ${plural(totals().pass + totals().fail, 'verdict')}${totals().error ? `, ${plural(totals().error, 'error')} aside` : ''}`}
            />
            <Stat
              label="Cost"
              value={formatCost(totals().costUsd)}
              hint={
                totals().unpricedCount
                  ? `${plural(totals().unpricedCount, 'session')} unpriced`
                  : 'At list prices'
              }
            />
          </>
        )}
      </Show>
    </Stats>
  );
}
