import type { Slot, StoredResult } from '@claudeye/cache';
import type {
  EnrichRunResult,
  EnrichRunSummary,
  EvalRunResult,
  EvalRunSummary,
  RunResult,
} from '@claudeye/evals-runtime';
import type { SessionVersion } from '../sessions/pinned.ts';
import type { Suite } from '../suite.ts';
import { toEnrichResult, toEvalResult } from './run-results.ts';
import { wantedOf } from './wanted.ts';

/** A session's results, as alerts, reports and scripts get them. */
export interface SessionReport {
  readonly projectName: string;
  readonly sessionId: string;
  readonly contentHash: string;
  readonly evalSummary?: EvalRunSummary;
  readonly enrichSummary?: EnrichRunSummary;
}

/** `fresh` are the results that did not come from the cache. */
export function summarize(
  suite: Suite,
  session: SessionVersion,
  stored: ReadonlyMap<Slot, StoredResult>,
  fresh?: ReadonlySet<Slot>,
): { report: SessionReport; isComplete: boolean } {
  const evals: EvalRunResult[] = [];
  const enrichments: EnrichRunResult[] = [];
  let isComplete = true;
  for (const { item, slot } of wantedOf(suite.graded, session)) {
    const row = stored.get(slot);
    const cached = !fresh?.has(slot);
    if (!row) isComplete = false;
    else if (item.kind === 'evals') evals.push(toEvalResult(item.name, row, cached));
    else enrichments.push(toEnrichResult(item.name, row, cached));
  }

  const has = (kind: string) => suite.graded.some((item) => item.kind === kind);
  const { errorCount, skippedCount, totalDurationMs } = totalsOf(evals);
  const passCount = evals.filter((result) => result.pass).length;
  const failCount = evals.length - passCount - errorCount - skippedCount;
  const report = {
    projectName: session.projectName,
    sessionId: session.sessionId,
    contentHash: session.contentHash,
    evalSummary: has('evals')
      ? { results: evals, passCount, failCount, errorCount, skippedCount, totalDurationMs }
      : undefined,
    enrichSummary: has('enrichments') ? { results: enrichments, ...totalsOf(enrichments) } : undefined,
  };
  return { report, isComplete };
}

function totalsOf(results: readonly RunResult[]) {
  let errorCount = 0;
  let skippedCount = 0;
  let durationMs = 0;
  for (const result of results) {
    if (result.error !== undefined) errorCount++;
    if (result.skipped) skippedCount++;
    durationMs += result.durationMs;
  }
  return { errorCount, skippedCount, totalDurationMs: Math.round(durationMs * 100) / 100 };
}
