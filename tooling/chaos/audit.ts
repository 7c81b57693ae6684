import { isDeepStrictEqual } from 'node:util';
import { type Report, resultsOf } from '@claudeye/bench/harness/workspace';
import type { Event } from './journal.ts';

const essenceOf = (report: Report) => [
  report.contentHash,
  resultsOf(report).map(({ durationMs: _time, cached: _cached, ...result }) => result),
];

/** Holds what happened, and the results in the end, against those of a run that nothing disturbed. */
export function audit(events: readonly Event[], final: readonly Report[], clean: readonly Report[]) {
  const expected = new Map(clean.map((report) => [report.sessionId, essenceOf(report)]));
  const isWrong = (report: Report) => !isDeepStrictEqual(essenceOf(report), expected.get(report.sessionId));
  const deliveryIds = new Map<string, string>();
  const count = { repeats: 0, otherIds: 0, wrongAlerts: 0, regraded: 0 };
  for (const event of events) {
    const firstId = deliveryIds.get(event.sessionId);
    if (event.type === 'job' && firstId) count.regraded++;
    if (event.type !== 'alert') continue;
    if (isWrong(event.report)) count.wrongAlerts++;
    if (!firstId) deliveryIds.set(event.sessionId, event.deliveryId);
    else count[firstId === event.deliveryId ? 'repeats' : 'otherIds']++;
  }
  const completed = new Set(
    events.filter(({ type }) => type === 'alert ended').map(({ sessionId }) => sessionId),
  );

  return {
    repeats: count.repeats,
    faults: {
      'Sessions whose results differ from a clean run': final.filter(isWrong).length,
      'Results that the last server left undone': final.flatMap(resultsOf).filter(({ cached }) => !cached)
        .length,
      'Sessions graded again after their alert': count.regraded,
      'Alerts that never ran to their end': clean.length - completed.size,
      'Alerts with wrong results': count.wrongAlerts,
      'Repeats with another `deliveryId`': count.otherIds,
    },
  };
}
