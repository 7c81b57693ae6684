import type { StoredResult } from '@claudeye/cache';
import type { ActionResult, EnrichRunResult, EvalRunResult, RunResult } from '@claudeye/evals-runtime';

// Stored results in the shapes that users' code and scripts see.

export type ActionRunResult = RunResult & ActionResult;

type Stored = Pick<StoredResult, 'source' | 'outcome' | 'score' | 'message' | 'detail' | 'durationMs'>;

function withState<Result extends RunResult>(result: Result, { outcome, message }: Stored): Result {
  if (outcome === 'error') result.error = message ?? 'Unknown error';
  if (outcome === 'skipped') result.skipped = true;
  return result;
}

/** What an item other than an eval returned, if it returned anything. */
export const valueOf = <T>({ outcome, detail }: Pick<Stored, 'outcome' | 'detail'>): T | undefined =>
  outcome === 'done' && detail !== null ? JSON.parse(detail) : undefined;

export const stackOf = ({ outcome, detail }: { outcome: string; detail?: string | null }): string | undefined =>
  outcome === 'error' && detail ? JSON.parse(detail).stack : undefined;

export function toEvalResult(name: string, stored: Stored, cached: boolean): EvalRunResult {
  const { source, outcome, score, message, detail, durationMs } = stored;
  const result: EvalRunResult = { name, source, pass: outcome === 'pass', score: score ?? 0, durationMs, cached };
  if (outcome !== 'error') {
    if (message !== null) result.message = message;
    if (detail !== null) Object.assign(result, JSON.parse(detail));
  }
  return withState(result, stored);
}

export function toEnrichResult(name: string, stored: Stored, cached: boolean): EnrichRunResult {
  const { source, durationMs } = stored;
  return withState<EnrichRunResult>({ name, source, data: valueOf(stored) ?? {}, durationMs, cached }, stored);
}

export function toActionResult(name: string, stored: Stored, cached: boolean): ActionRunResult {
  const { source, durationMs } = stored;
  const value = valueOf<ActionResult>(stored) ?? { status: 'error', message: stored.message ?? undefined };
  return withState<ActionRunResult>({ name, source, ...value, durationMs, cached }, stored);
}
