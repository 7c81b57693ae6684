import type { Verdict } from '../../../components/verdict-mark.tsx';
import type { ResultItem } from '../types.ts';

export type ShownItem = ResultItem & {
  key: string;
  /** Its result is about an earlier version of the session or of its code, and is no verdict on this one. */
  isEarlier: boolean;
};

const ORDER = ['fail', 'error', null, 'pass', 'done', 'skipped'];

export const keyOf = ({ kind, source, name }: ResultItem) => JSON.stringify([kind, source, name]);

export const needsAttention = ({ outcome }: ResultItem) => outcome === 'fail' || outcome === 'error';

export function verdictOf(item: ShownItem): Verdict {
  if (item.state === 'queued' || item.state === 'running') return item.state;
  if (item.isEarlier) return 'ungraded';
  return item.kind === 'actions' && item.outcome === 'done' && item.result?.status === 'error'
    ? 'error'
    : (item.outcome ?? 'ungraded');
}

/**
 * Failures first. An item whose result is no longer valid keeps it as an earlier one, so that the panel
 * neither empties nor reorders at every line of a live session.
 */
export function arrange(items: ResultItem[], before: readonly ShownItem[]): ShownItem[] {
  const earlier = new Map(before.map((item) => [item.key, item]));
  const rank = (item: ShownItem) => (item.kind === 'actions' ? 0 : ORDER.indexOf(item.outcome));
  return items
    .map((item) => {
      const key = keyOf(item);
      const last = item.result ? undefined : earlier.get(key);
      return last?.result
        ? { ...last, state: item.state, isEarlier: true }
        : { ...item, key, isEarlier: false };
    })
    .sort((a, b) => rank(a) - rank(b));
}
