import type { Engine } from '@claudeye/engine';
import { columns } from '../columns.ts';
import { counted, paint, percent, plain } from '../terminal.ts';
import type { Format } from './format.ts';
import { passRate, type Scorecard, verdictOf } from './scorecard.ts';

const ERRORS_SHOWN = 10;
const clip = (text: string, length = 120) =>
  plain(text.length > length ? `${text.slice(0, length - 1)}…` : text);

function rates({ evals, isGoodEnough }: Scorecard): string[] {
  if (evals.size === 0) return [];
  const [head = '', ...lines] = columns([
    ['Eval', 'Pass rate', 'Passed', 'Failed', 'Skipped', 'Errors'],
    ...[...evals].map(([name, counts]) => {
      const { pass, fail, skipped, error } = counts;
      return [clip(name, 50), percent(passRate(counts)), ...[pass, fail, skipped, error].map(String)];
    }),
  ]);
  const marks = [...evals.values()].map((counts) => {
    if (!isGoodEnough(counts)) return paint('red', '✗');
    if (counts.error > 0) return paint('yellow', '!');
    return counts.pass > 0 ? paint('green', '✓') : ' ';
  });
  return [paint('dim', `  ${head}`), ...lines.map((line, row) => `${marks[row]} ${line}`), ''];
}

function worstSessions({ worst }: Scorecard, engine: Engine): string[] {
  const lines = worst.flatMap((report) => [
    `  ${clip(engine.sessions.titleOf(report), 100)}`,
    paint('dim', `  ${plain(`${report.projectName}/${report.sessionId}`)}`),
    ...(report.evalSummary?.results ?? [])
      .filter((result) => verdictOf(result) === 'fail')
      .map(({ name, message, evidence: [place] = [] }) => {
        const where = place
          ? paint(
              'dim',
              ` (${place.source === 'session' ? '' : `${plain(place.source)} `}line ${place.line})`,
            )
          : '';
        return `    ${paint('red', '✗')} ${clip(message ? `${name}: ${message}` : name)}${where}`;
      }),
    '',
  ]);
  return lines.length > 0 ? [paint('bold', 'Worst sessions'), ...lines] : [];
}

function errors(scorecard: Scorecard, engine: Engine): string[] {
  const stacks = new Map(
    engine.queue.errors().map(({ name, message, stack }) => [`${name}: ${message}`, stack]),
  );
  const placeOf = (error: string) => /\n\s+(at .*)/.exec(stacks.get(error) ?? '')?.[1];
  const commonest = [...scorecard.errors].sort(([, a], [, b]) => b - a);
  const lines = commonest.slice(0, ERRORS_SHOWN).flatMap(([error, count]) => {
    const place = placeOf(error);
    return [`  ${count}× ${clip(error, 240)}`, ...(place ? [paint('dim', `     ${clip(place, 240)}`)] : [])];
  });
  if (commonest.length > ERRORS_SHOWN) lines.push(`  and ${commonest.length - ERRORS_SHOWN} more`);
  return lines.length > 0 ? [paint('bold', 'Errors'), ...lines, ''] : [];
}

function conclusion({
  isPassed,
  sessions,
  failedSessions,
  refused,
  ignored,
  errors,
  failUnder,
}: Scorecard): string {
  const errorCount = [...errors.values()].reduce((sum, count) => sum + count, 0);
  const facts = [
    `${counted(sessions, 'session')} graded`,
    `${failedSessions.toLocaleString('en-US')} with a failure`,
    errorCount > 0 && counted(errorCount, 'error'),
    refused.length > 0 && `${refused.length} refused`,
    ignored.length > 0 && `${counted(ignored.length, 'other file')} ignored`,
  ];
  const bar = failUnder === undefined ? '' : ` Each eval must reach ${percent(failUnder)}.`;
  return `${isPassed ? paint('green', 'Passed') : paint('red', 'Failed')}: ${facts.filter(Boolean).join(', ')}.${bar}`;
}

export const format: Format = {
  tail(scorecard, engine) {
    const worst = worstSessions(scorecard, engine);
    return `${[...rates(scorecard), ...worst, ...errors(scorecard, engine), conclusion(scorecard)].join('\n')}\n`;
  },
};
