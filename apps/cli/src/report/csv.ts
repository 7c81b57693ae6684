import { stringify } from 'csv-stringify/sync';
import type { Format } from './format.ts';
import { verdictOf } from './scorecard.ts';

const COLUMNS = [
  'projectName',
  'sessionId',
  'kind',
  'name',
  'source',
  'outcome',
  'score',
  'message',
  'data',
  'durationMs',
  'cached',
];

/** One row per result. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export const format: Format = {
  head: stringify([COLUMNS]),
  session({ projectName, sessionId, evalSummary, enrichSummary }) {
    const evals = (evalSummary?.results ?? []).map((result) => {
      const outcome = verdictOf(result);
      const score = outcome === 'pass' || outcome === 'fail' ? result.score : undefined;
      return {
        ...result,
        kind: 'eval',
        outcome,
        score,
        message: result.error ?? result.message,
        data: result.metadata,
      };
    });
    const enrichments = (enrichSummary?.results ?? []).map((result) => {
      const outcome = verdictOf(result);
      return {
        ...result,
        kind: 'enrichment',
        outcome: outcome === 'pass' ? 'done' : outcome,
        message: result.error,
      };
    });
    const rows = [...evals, ...enrichments].map((row) => ({ projectName, sessionId, ...row }));
    return stringify(rows, {
      columns: COLUMNS,
      escape_formulas: true,
      quoted_match: /[\r\n]/,
      cast: { boolean: String },
    });
  },
};
