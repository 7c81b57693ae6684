import type { Plugin } from '@claudeye/evals-runtime/api';
import { wasAttempted } from '../calls.ts';
import { citeResult } from '../evidence.ts';
import { requireCount } from '../options.ts';

export interface EndedFailingOptions {
  /** How many of the last tool results must be errors. Default 3. */
  errors?: number;
}

/** Fails a session whose last tool results on the main thread are all errors. Rejected calls are left out. */
export function endedFailing({ errors = 3 }: EndedFailingOptions = {}): Plugin {
  requireCount('endedFailing', { errors }, 1);

  return (app) =>
    app.eval('ended-failing', ({ session }) => {
      const last = session.toolCalls
        .filter((call) => call.source === 'session' && wasAttempted(call))
        .slice(-errors);
      // A skip stays out of the pass rate, which a pass here would flatter.
      if (last.length < errors) return { skip: 'Too few tool results' };
      if (last.some((call) => call.status === 'ok')) return { pass: true };

      return {
        pass: false,
        message: errors === 1 ? 'The last tool call failed' : `The last ${errors} tool calls failed`,
        evidence: last.map((call) => citeResult(call)),
      };
    });
}
