import type { Outcome, SessionReport } from '@claudeye/engine';
import type { EvalRunResult } from '@claudeye/evals-runtime';

const WORST_KEPT = 10;

export function verdictOf(result: Pick<EvalRunResult, 'error' | 'skipped'> & { pass?: boolean }) {
  if (result.error !== undefined) return 'error';
  if (result.skipped) return 'skipped';
  return result.pass === false ? 'fail' : 'pass';
}

export type Counts = Record<ReturnType<typeof verdictOf>, number>;

/** Skips and errors stay out of it. Null when nothing passed or failed. */
export const passRate = ({ pass, fail }: Counts) => (pass + fail > 0 ? pass / (pass + fail) : null);

const failures = (report: SessionReport) => report.evalSummary?.failCount ?? 0;

/** Adds up a run, and decides whether it passed. */
export class Scorecard {
  sessions = 0;
  failedSessions = 0;
  readonly evals = new Map<string, Counts>();
  /** How often each item errored with each message. */
  readonly errors = new Map<string, number>();
  readonly worst: SessionReport[] = [];
  readonly ignored: { name: string; note: string }[] = [];
  readonly refused: { name: string; note: string }[] = [];

  constructor(readonly failUnder: number | undefined) {}

  get isPassed(): boolean {
    return (
      this.errors.size === 0 && this.refused.length === 0 && [...this.evals.values()].every(this.isGoodEnough)
    );
  }

  isGoodEnough = (counts: Counts): boolean => (passRate(counts) ?? 1) >= (this.failUnder ?? 1);

  add(outcome: Outcome): void {
    if (outcome.type !== 'graded') return void this[outcome.type].push(outcome);
    const { report } = outcome;
    this.sessions++;
    for (const result of report.evalSummary?.results ?? []) {
      const counts = this.evals.get(result.name) ?? { pass: 0, fail: 0, skipped: 0, error: 0 };
      counts[verdictOf(result)]++;
      this.evals.set(result.name, counts);
    }
    for (const summary of [report.evalSummary, report.enrichSummary]) {
      for (const { name, error } of summary?.errorCount ? summary.results : []) {
        if (error !== undefined)
          this.errors.set(`${name}: ${error}`, (this.errors.get(`${name}: ${error}`) ?? 0) + 1);
      }
    }
    if (failures(report) === 0) return;
    this.failedSessions++;
    this.worst.push(report);
    this.worst.sort((a, b) => failures(b) - failures(a)).splice(WORST_KEPT);
  }
}
