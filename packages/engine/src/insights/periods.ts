import type { Row } from './roster-rows.ts';

export type Period = 'day' | 'week' | 'month';

const DAY_MS = 86_400_000;

/** The start of the period, in this machine's time zone. Weeks start on Monday. */
function startOf(period: Period, time: number): number {
  const date = new Date(time);
  if (period === 'week') date.setDate(date.getDate() - ((date.getDay() + 6) % 7));
  if (period === 'month') date.setDate(1);
  return date.setHours(0, 0, 0, 0);
}

/** The finest whose points are few enough to read and rest on some ten sessions each, unless that leaves too few. */
function fittingPeriod(spanMs: number, sessionCount: number): Period {
  const days = spanMs / DAY_MS;
  const fits = (points: number, fewEnough: number) =>
    points <= fewEnough || points <= Math.min(90, sessionCount / 10);
  if (fits(days, 28)) return 'day';
  return fits(days / 7, 17) ? 'week' : 'month';
}

/** The periods that have sessions, oldest first. */
export function splitByPeriod(newestFirst: readonly Row[], wanted?: Period) {
  const oldest = newestFirst.findLast(({ endedAt }) => endedAt !== null);
  const period =
    wanted ?? fittingPeriod((newestFirst[0]?.endedAt ?? 0) - (oldest?.endedAt ?? 0), newestFirst.length);
  const buckets: { start: number; rows: Row[] }[] = [];
  const undated: Row[] = [];
  for (const row of newestFirst) {
    const bucket = buckets.at(-1);
    if (row.endedAt === null) undated.push(row);
    else if (bucket && row.endedAt >= bucket.start) bucket.rows.push(row);
    else buckets.push({ start: startOf(period, row.endedAt), rows: [row] });
  }
  return { period, buckets: buckets.reverse(), undated };
}
