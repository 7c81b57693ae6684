import { createMemo } from 'solid-js';
import { NO_SCOPE, selectionOf } from '../../lib/scope.ts';
import { oneOf, pageNumber, useUrlState } from '../../lib/url-state.ts';

export const VERDICTS = ['fail', 'error', 'pass', 'skipped', 'ungraded'] as const;

export const SORTS = [
  { value: 'worst', label: 'Worst' },
  { value: 'newest', label: 'Newest' },
  { value: 'dearest', label: 'Dearest' },
] as const;

const NO_FILTERS = { ...NO_SCOPE, q: '', eval: '', verdict: '' };

export type ListState = ReturnType<typeof useListState>;

/** What the URL says of a list of sessions. A project's own page fixes the project. */
export function useListState(fixedProject: () => string | undefined) {
  const [url, setUrl] = useUrlState({ ...NO_FILTERS, sort: 'worst', page: '1' });
  const change = (changes: Parameters<typeof setUrl>[0]) => setUrl({ page: 1, ...changes });

  /** Which sessions are in question, whatever their verdicts. */
  const scope = createMemo(() => ({
    ...selectionOf({ ...url, project: fixedProject() ?? url.project }),
    query: url.q.trim() || undefined,
  }));

  return {
    url,
    change,
    scope,
    filter: () => ({ ...scope(), eval: url.eval || undefined, verdict: oneOf(url.verdict, VERDICTS) }),
    sort: () => SORTS.find(({ value }) => value === url.sort)?.value ?? 'worst',
    page: () => pageNumber(url.page),
    isFiltered: () => Object.entries(url).some(([field, value]) => value && field in NO_FILTERS),
    clear: () => change(NO_FILTERS),
  };
}
