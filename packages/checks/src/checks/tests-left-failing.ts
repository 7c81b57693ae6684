import type { Plugin } from '@claudeye/evals-runtime/api';
import { timeline } from '../calls.ts';
import { isCodeEdit } from '../edits.ts';
import { citeRun, lastRun } from '../runs/last-run.ts';

/** Fails a session that edited code and whose last test or build run then failed. */
export function testsLeftFailing(): Plugin {
  return (app) =>
    app.eval('tests-left-failing', (context) => {
      const calls = timeline(context);
      const last = lastRun(calls);
      if (!last) return { skip: 'No tests or build ran' };
      if (!calls.slice(0, last.index).some(isCodeEdit))
        return { skip: 'No code was edited before the last run' };

      // Only the end counts: failing runs on the way to a passing one are normal work.
      // But a build that passes says nothing about tests that had just failed on the same code.
      const lastEdit = calls.findLastIndex(isCodeEdit);
      const tests = lastRun(calls.slice(lastEdit + 1), 'test');
      const run = tests?.outcome === 'failed' ? tests : last;

      if (run.outcome === 'passed') return { pass: true };
      if (run.outcome === 'unknown') return { skip: 'The last run does not show whether it passed' };
      if (lastEdit > last.index) return { skip: 'Code was edited after the last failing run' };
      return { pass: false, message: `The last ${run.kind} run failed`, evidence: citeRun(run) };
    });
}
