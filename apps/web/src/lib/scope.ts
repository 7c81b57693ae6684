const DAY = 86_400_000;

/** The fields of a URL that say which sessions a screen is about. All screens share them, so links carry over. */
export const NO_SCOPE = { project: '', model: '', branch: '', period: '', from: '', to: '' };

export type ScopeFields = typeof NO_SCOPE;

export const PERIODS = [
  { value: '1d', label: 'Last 24 hours', days: 1 },
  { value: '7d', label: 'Last 7 days', days: 7 },
  { value: '30d', label: 'Last 30 days', days: 30 },
  { value: '90d', label: 'Last 90 days', days: 90 },
  { value: 'dates', label: 'Between dates' },
];

/** A time of a day, such as `2026-03-01`, in the reader's own zone. */
const timeOf = (date: string, time: string) => Date.parse(`${date}T${time}`) || undefined;

/** The times that a period of the URL spans. Both of its dates are included. */
function spanOf({ period, from, to }: ScopeFields) {
  const days = PERIODS.find(({ value }) => value === period)?.days;
  // To the minute, so that a change of another filter does not move it.
  if (days) return { since: Math.floor(Date.now() / 60_000) * 60_000 - days * DAY };
  return period === 'dates' ? { since: timeOf(from, '00:00'), until: timeOf(to, '24:00') } : {};
}

/** The same, as the API takes it. */
export function selectionOf(fields: ScopeFields) {
  const { project, model, branch } = fields;
  return {
    project: project || undefined,
    model: model || undefined,
    branch: branch || undefined,
    ...spanOf(fields),
  };
}
