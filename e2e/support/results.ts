import { execFileSync } from 'node:child_process';

/** `session/item` for each result that did not come from the cache. */
export const freshOf = ({ results }) =>
  results.filter((result) => !result.cached).map((result) => `${result.sessionId}/${result.name}`);

export const byName = (results) => Object.fromEntries(results.map((result) => [result.name, result]));

export function isRunning(pid: number): boolean {
  try {
    // A zombie has ended, and only waits for the system to notice.
    return !execFileSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).startsWith('Z');
  } catch {
    return false;
  }
}
