import type { EvalRunResult, RunResult } from '@claudeye/evals-runtime';
import { escapeUTF8 } from 'entities/escape';
import type { Format } from './format.ts';
import { verdictOf } from './scorecard.ts';

type Case = Pick<RunResult, 'name' | 'source' | 'durationMs'> & Partial<EvalRunResult>;

const ELEMENTS = { fail: 'failure', error: 'error', skipped: 'skipped' };

/** XML has no way to write most control characters, even escaped. */
const xml = (text: string) => escapeUTF8(text.replace(/(?![\t\n\r])[\p{Cc}\ufffe\uffff]/gu, '\ufffd'));

function testCase(suite: string, result: Case): string {
  const name = result.source === 'session' ? result.name : `${result.name} (${result.source})`;
  const start = `    <testcase classname="${xml(suite)}" name="${xml(name)}" time="${(result.durationMs / 1000).toFixed(3)}"`;
  const verdict = verdictOf(result);
  if (verdict === 'pass') return `${start}/>\n`;
  const message = xml(result.error ?? result.message ?? '');
  const evidence = (result.evidence ?? []).map(
    ({ source, line, excerpt }) => `${source}:${line}: ${excerpt}`,
  );
  const element = ELEMENTS[verdict];
  return `${start}>\n      <${element} message="${message}">${xml(evidence.join('\n'))}</${element}>\n    </testcase>\n`;
}

function testSuite(name: string, cases: Case[]): string {
  const count = (verdict: string) => cases.filter((result) => verdictOf(result) === verdict).length;
  const counts = `tests="${cases.length}" failures="${count('fail')}" errors="${count('error')}" skipped="${count('skipped')}"`;
  return `  <testsuite name="${xml(name)}" ${counts}>\n${cases.map((result) => testCase(name, result)).join('')}  </testsuite>\n`;
}

/** A suite per session and a case per eval. An enrichment appears only if it errored, since that fails the run. */
export const format: Format = {
  head: '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="claudeye">\n',
  session: ({ projectName, sessionId, evalSummary, enrichSummary }) =>
    testSuite(`${projectName}/${sessionId}`, [
      ...(evalSummary?.results ?? []),
      ...(enrichSummary?.results ?? []).filter((result) => result.error !== undefined),
    ]),
  refused: (name, note) =>
    testSuite(name, [{ name: 'refused', source: 'session', durationMs: 0, error: note }]),
  tail: () => '</testsuites>\n',
};
