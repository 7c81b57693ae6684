import { NotFoundError } from '../errors.ts';
import type { Roster } from './roster.ts';
import type { Row } from './roster-rows.ts';
import { groupBy, type Verdict } from './tally.ts';

/** Which sessions a figure is about. A session's time is that of its last entry. */
export interface Selection {
  project?: string;
  /** Epoch milliseconds, included. */
  since?: number;
  /** Epoch milliseconds, excluded. */
  until?: number;
  model?: string;
  branch?: string;
}

export interface SessionFilter extends Selection {
  /** Alone, the sessions that this eval did not skip. With `verdict`, the eval whose verdict counts. */
  eval?: string;
  verdict?: Verdict | 'ungraded';
  /** Text to find in prompts and replies. */
  query?: string;
}

export type Sort = 'newest' | 'oldest' | 'worst' | 'dearest';

export function findEval({ evals }: Roster, name: string) {
  const position = evals.findIndex((item) => item.name === name);
  const item = evals[position];
  if (!item) throw new NotFoundError(`There is no eval named ${JSON.stringify(name)}.`);
  return { item, position };
}

export function select({ rows }: Roster, { project, since, until, model, branch }: Selection): Row[] {
  return rows.filter(
    (row) =>
      (project === undefined || row.projectName === project) &&
      (model === undefined || row.model === model) &&
      (branch === undefined || row.gitBranch === branch) &&
      (since === undefined || (row.endedAt !== null && row.endedAt >= since)) &&
      (until === undefined || (row.endedAt !== null && row.endedAt < until)),
  );
}

export function verdictTest(roster: Roster, { eval: name, verdict }: SessionFilter): (row: Row) => boolean {
  if (name !== undefined) {
    const { position } = findEval(roster, name);
    if (verdict) return ({ verdicts }) => (verdicts[position] ?? 'ungraded') === verdict;
    return ({ verdicts }) => (verdicts[position] ?? 'skipped') !== 'skipped';
  }
  if (verdict === undefined) return () => true;
  if (verdict === 'error') return ({ verdicts }) => verdicts.includes('error');
  return (row) => overallVerdict(row) === verdict;
}

/** A session passes only once every eval has had its say, or never will. */
export function overallVerdict({ verdicts, state }: Row): Verdict | 'ungraded' {
  if (verdicts.includes('fail')) return 'fail';
  if (verdicts.includes('error')) return 'error';
  if (state === 'present' && verdicts.includes(null)) return 'ungraded';
  if (verdicts.includes('pass')) return 'pass';
  return verdicts.includes('skipped') ? 'skipped' : 'ungraded';
}

/** Most failures, then most errors. */
function badness({ verdicts }: Row): number {
  let total = 0;
  for (const verdict of verdicts)
    total += verdict === 'fail' ? verdicts.length + 1 : Number(verdict === 'error');
  return total;
}

/** Takes rows newest first, and leaves ties so. */
export function sortRows(rows: Row[], sort: Sort): Row[] {
  switch (sort) {
    case 'newest':
      return rows;
    case 'oldest':
      return rows.toReversed();
    case 'dearest':
      return rows.toSorted((a, b) => (b.costUsd ?? -1) - (a.costUsd ?? -1));
    case 'worst':
      return [...groupBy(rows, badness)].sort(([a], [b]) => b - a).flatMap(([, tied]) => tied);
  }
}
