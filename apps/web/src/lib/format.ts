/** Epoch milliseconds or ISO 8601. */
export type Instant = number | string;

/** What stands for a value that is not known. */
export const NONE = '–';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const decimal = new Intl.NumberFormat('en', {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 3,
  roundingPriority: 'morePrecision',
});
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const dollars = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });
const day = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric' });
const dayOfYear = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });

export const formatCount = (count: number) => whole.format(count);
export const formatNumber = (value: number) => decimal.format(value);
export const formatCompact = (count: number) => compact.format(count);
export const formatDateTime = (at: Instant) => moment.format(new Date(at));
export const formatClock = (at: Instant) => clock.format(new Date(at));

/** `1 session`, `1,204 sessions`. */
export function plural(count: number, one: string, many = `${one}s`) {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function formatCost(usd: number | null | undefined) {
  if (usd == null) return NONE;
  return usd > 0 && usd < 0.005 ? '<$0.01' : dollars.format(usd);
}

/** A share from 0 to 1. Only none and all read as 0% and 100%. */
export function formatPercent(share: number | null | undefined) {
  if (share == null) return NONE;
  if (share > 0 && share < 0.005) return '<1%';
  if (share < 1 && share >= 0.995) return '>99%';
  return `${Math.round(share * 100)}%`;
}

export function formatDuration(ms: number | null | undefined) {
  if (ms == null) return NONE;
  if (ms > 0 && ms < 0.5) return '<1ms';
  if (ms < 999.5) return `${Math.round(ms)}ms`;
  if (ms < 59_950) return `${Number((ms / 1000).toFixed(1))}s`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 3600) return `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
  return `${Math.floor(seconds / 3600)}h ${Math.floor((seconds % 3600) / 60)}m`;
}

/** The year goes without saying while it is this one, or within the last three months. */
function formatDate(at: Instant, now = Date.now()) {
  const date = new Date(at);
  const isNear =
    date.getFullYear() === new Date(now).getFullYear() || Math.abs(now - date.getTime()) < 90 * DAY;
  return (isNear ? day : dayOfYear).format(date);
}

/** `5m ago` within a week, and the date beyond it. */
export function formatAgo(at: Instant, now: number) {
  const age = now - new Date(at).getTime();
  if (age < -MINUTE || age >= 7 * DAY) return formatDate(at, now);
  if (age < MINUTE) return 'just now';
  if (age < HOUR) return `${Math.floor(age / MINUTE)}m ago`;
  return age < DAY ? `${Math.floor(age / HOUR)}h ago` : `${Math.floor(age / DAY)}d ago`;
}

/** `claude-sonnet-4-5-20250929` as `sonnet-4-5`. */
export function formatModel(model: string | null | undefined) {
  return model?.replace(/^claude-/, '').replace(/-\d{8}$/, '') ?? NONE;
}

/** A project by the last folder of its working directory. */
export function formatProject(project: { projectName: string; cwd?: string | null }) {
  return project.cwd?.split(/[\\/]/).findLast(Boolean) ?? project.projectName;
}
