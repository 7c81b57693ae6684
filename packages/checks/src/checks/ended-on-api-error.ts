import type { Plugin } from '@claudeye/evals-runtime/api';
import { cite } from '../evidence.ts';

/** Fails a session whose last assistant entry is an API error. An error that it recovered from is fine. */
export function endedOnApiError(): Plugin {
  return (app) =>
    app.eval('ended-on-api-error', ({ entries }) => {
      // `entries` holds the raw lines, for whatever `session` does not tell.
      const last = entries.findLast((entry) => entry.type === 'assistant' && entry._source === 'session');
      if (!last) return { skip: 'The model never answered' };
      if (last.isApiErrorMessage !== true) return { pass: true };

      const content = last.message?.content ?? '';
      const text = typeof content === 'string' ? content : content.map((block) => block.text).join(' ');
      return {
        pass: false,
        // Failures are grouped by message, so the particulars go in the evidence.
        message: 'The session ended on an API error',
        evidence: [cite({ source: last._source, line: last._line }, text)],
      };
    });
}
