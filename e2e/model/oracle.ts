import { expect } from 'vitest';
import { ITEMS, nameOf } from './suite.ts';
import type { Transcript } from './transcripts.ts';

const FINGERPRINTS_KEPT = 3;
const WORST_FIRST = ['fail', 'error', 'pass', 'skipped'];

const gradingOf = ({ session, content }) => `${session} ${content}`;

/** What Claudeye promises about results and alerts, with no notion of how it keeps those promises. */
export class Oracle {
  versions = Object.fromEntries(Object.keys(ITEMS).map((item) => [item, 0]));
  /** Jobs that must run once, by name. */
  due = new Map();
  /** Names of jobs that may run once, where no promise decides it. */
  allowed = new Set();
  #results = new Map();
  #recentVersions = Object.fromEntries(Object.keys(ITEMS).map((item) => [item, [0]]));
  /** The alerts that each grading owes, and the gradings that have fired. */
  #debts = new Map();
  #fired = new Set();

  constructor(readonly transcripts: Record<string, Transcript>) {}

  jobsOf(session: string, content = this.transcripts[session].content) {
    return Object.entries(ITEMS).flatMap(([item, { scope }]) =>
      ['session', ...(scope === 'both' ? this.transcripts[session].agents : [])].map((source) => ({
        ...{ session, content, item, source },
        version: this.versions[item],
      })),
    );
  }

  outcomeOf = (job) => this.#results.get(nameOf(job))?.outcome;

  /** The results that may be served, in the form of `linesOf`. */
  lines(session: string, content?: string): string[] {
    return this.jobsOf(session, content)
      .filter(this.outcomeOf)
      .map((job) => `${job.item} ${job.source}: ${nameOf(job)} ${this.outcomeOf(job)}`)
      .sort();
  }

  /** A list's verdict for each eval: the worst over its sources. */
  verdicts(session: string) {
    return Object.keys(ITEMS)
      .filter((name) => ITEMS[name].kind === 'evals')
      .map((name) => {
        const outcomes = this.jobsOf(session).flatMap((job) =>
          job.item === name ? this.outcomeOf(job) : [],
        );
        return { name, outcome: WORST_FIRST.find((outcome) => outcomes.includes(outcome)) ?? null };
      });
  }

  /** The jobs that a request asks for now. */
  demandOf({ type, session, item }) {
    const isMissing = (job) => !this.outcomeOf(job);
    const isError = (job) => this.outcomeOf(job) === 'error';
    return (session ? [session] : Object.keys(this.transcripts)).flatMap((session) => {
      const jobs = this.jobsOf(session);
      if (type === 'rerunAll') return jobs;
      if (type === 'rerun') return jobs.filter((job) => job.item === item);
      if (type === 'open' || type === 'scan') return jobs.filter(isMissing);
      // A retry completes its session, without which its alerts could not fire.
      return type === 'run' || jobs.some(isError) ? jobs.filter((job) => isMissing(job) || isError(job)) : [];
    });
  }

  request(step): void {
    const retries = step.type === 'retryErrors' || step.type === 'run';
    for (const job of this.demandOf(step)) {
      const name = nameOf(job);
      if (step.type === 'rerunAll') this.#results.delete(name);
      this.#owe(job, step.type === 'rerunAll' ? 'all' : undefined);
      const known = this.due.get(name);
      this.due.set(name, {
        job,
        isHigh: known?.isHigh || step.session !== undefined,
        isRetry: known?.isRetry || retries,
      });
    }
  }

  /** The jobs that are due need no longer run, though they still may. */
  excuse(isExcused = (_job) => true): void {
    for (const [name, { job }] of this.due) if (isExcused(job)) this.allowed.add(name);
  }

  load(versions): void {
    this.versions = versions;
    for (const [item, version] of Object.entries(versions)) {
      const recent = [...new Set([version, ...this.#recentVersions[item]])].slice(0, FINGERPRINTS_KEPT);
      this.#recentVersions[item] = recent;
      for (const [name, { job }] of this.#results) {
        if (job.item === item && !recent.includes(job.version)) this.#results.delete(name);
      }
    }
  }

  clearCache(): void {
    this.#results.clear();
  }

  /** Checks that exactly the right jobs ended, and returns the alerts that must have followed. */
  settle(ended): { alert: string; results: string[] }[] {
    const needless = [];
    for (const { job, outcome } of ended) {
      const name = nameOf(job);
      const isNews = this.due.get(name)?.isRetry && this.outcomeOf(job) === 'error' && outcome === 'fail';
      if (![this.due.delete(name), this.allowed.delete(name)].includes(true)) needless.push(name);
      this.#owe(job, isNews ? 'all' : undefined);
      this.#results.set(name, { job, outcome });
    }
    const missed = [...this.due.keys()].filter((name) => !this.allowed.has(name));
    expect({ needless, missed }).toEqual({ needless: [], missed: [] });
    this.due.clear();
    this.allowed.clear();

    return [...this.#debts].flatMap(([grading, { session, content, owes }]) => {
      const isPast = content !== this.transcripts[session].content;
      if (isPast && !ended.some(({ job }) => gradingOf(job) === grading)) return [];
      if (!this.jobsOf(session, content).every(this.outcomeOf)) return [];
      this.#debts.delete(grading);
      this.#fired.add(grading);
      const alerts = owes === 'all' ? ['news', 'recomputes'] : ['recomputes'];
      return alerts.map((alert) => ({ alert, results: this.lines(session, content) }));
    });
  }

  /** New content owes every alert; a missing result of content that has fired is a recompute. */
  #owe(job, cause?: 'all'): void {
    const grading = gradingOf(job);
    const owesAll = cause || !this.#fired.has(grading) || this.#debts.get(grading)?.owes === 'all';
    if (owesAll || !this.outcomeOf(job))
      this.#debts.set(grading, { ...job, owes: owesAll ? 'all' : 'recompute' });
  }
}
