import { expect } from 'vitest';
import { linesOf, nameOf } from './suite.ts';

export const eventually = (read, message: string) => expect.poll(read, { interval: 10, message });

/** Attempts that never end were stopped, and hold no slot. */
export function expectConcurrency(log, limit: number): void {
  const ended = new Set(log.filter(({ event }) => event === 'end').map(({ attempt }) => attempt));
  let running = 0;
  for (const { event, attempt } of log) {
    if (ended.has(attempt)) running += event === 'start' ? 1 : -1;
    expect(running, 'jobs at once').toBeLessThanOrEqual(limit);
  }
}

/**
 * Of jobs that waited together, none of the scanner's starts before a requested one. Each other slot may
 * hold a job that has been handed out and is yet to log its start.
 */
export function expectPriority(log, waiting, concurrency: number): void {
  const started = log
    .filter(({ event }) => event === 'start')
    .flatMap(({ job }) => waiting.get(nameOf(job)) ?? []);
  const requested = new Set(started.filter(({ isHigh }) => isHigh).map(({ job }) => job.session));
  // A request may raise its whole session, and a retry has no promised priority.
  const firstLow = started.findIndex(({ job, isRetry }) => !isRetry && !requested.has(job.session));
  const overtaken = firstLow < 0 ? [] : started.slice(firstLow).filter(({ isHigh }) => isHigh);
  expect(overtaken.length, 'high jobs that a low one overtook').toBeLessThan(concurrency);
}

export function expectAlerts(log, expected): void {
  const sent = log
    .filter(({ event }) => event === 'alert')
    .map(({ alert, context }) => ({ alert, results: linesOf(context) }));
  const sorted = (alerts) => alerts.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  expect(sorted(sent), 'alerts').toEqual(sorted(expected));
}

export function expectReport(report, lines: string[]): void {
  expect(linesOf(report), `the results of ${report.sessionId}`).toEqual(lines);
  const count = (outcome) => lines.filter((line) => line.endsWith(` ${outcome}`)).length;
  expect(report.evalSummary).toMatchObject({
    passCount: count('pass'),
    failCount: count('fail'),
    errorCount: count('error'),
    skippedCount: count('skipped'),
  });
}

/** Attempts that have started in a process that still lives, and have not ended. */
export function runningIn(log) {
  const over = new Set(log.filter(({ event }) => event !== 'start').map(({ attempt }) => attempt));
  return log.filter(({ event, attempt, pid }) => event === 'start' && !over.has(attempt) && isAlive(pid));
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
