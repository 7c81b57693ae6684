import type { StoredResult } from '@claudeye/cache';
import type { ActionResult, EnrichRunResult, EvalRunResult, RunResult } from '@claudeye/evals-runtime';

// Stored results in the shapes that users' code and scripts see.

export type ActionRunResult = RunResult & ActionResult;

type Stored = Pick<StoredResult, 'source' | 'outcome' | 'score' | 'message' | 'detail' | 'durationMs'>;

type Detailed = { readonly outcome: string; readonly detail?: string | null };

function withState<Result extends RunResult>(result: Result, { outcome, message }: Stored): Result {
  if (outcome === 'error') result.error = message ?? 'Unknown error';
  if (outcome === 'skipped') result.skipped = true;
  return result;
}

/** What an item other than an eval returned, if it returned anything. */
export const returnOf = <T>({ outcome, detail }: Detailed): T | undefined =>
  outcome === 'done' && detail ? JSON.parse(detail) : undefined;

export const stackOf = ({ outcome, detail }: Detailed): string | undefined =>
  outcome === 'error' && detail ? JSON.parse(detail).stack : undefined;

export function toEvalResult(name: string, stored: Stored, cached: boolean): EvalRunResult {
  const { source, outcome, score, message, detail, durationMs } = stored;
  const result: EvalRunResult = {
    name,
    source,
    pass: outcome === 'pass',
    score: score ?? 0,
    durationMs,
    cached,
  };
  if (outcome !== 'error') {
    if (message !== null) result.message = message;
    if (detail !== null) Object.assign(result, JSON.parse(detail));
  }
  return withState(result, stored);
}

export function toEnrichResult(name: string, stored: Stored, cached: boolean): EnrichRunResult {
  const { source, durationMs } = stored;
  return withState<EnrichRunResult>(
    { name, source, data: returnOf(stored) ?? {}, durationMs, cached },
    stored,
  );
}

export function toActionResult(name: string, stored: Stored, cached: boolean): ActionRunResult {
  const { source, durationMs } = stored;
  const value = returnOf<ActionResult>(stored) ?? { status: 'error', message: stored.message ?? undefined };
  return withState<ActionRunResult>({ name, source, ...value, durationMs, cached }, stored);
}
