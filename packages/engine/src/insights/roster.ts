import type { Db } from '@claudeye/db';
import type { Item, Suite } from '../suite.ts';
import { labelProjects } from './project-labels.ts';
import { type Row, readRows } from './roster-rows.ts';

/** Every listed session with its verdicts, as they were at one moment. */
export interface Roster {
  readonly evals: readonly Item[];
  /** Newest first. */
  readonly rows: readonly Row[];
  readonly projects: ReturnType<typeof labelProjects>;
}

const WATCHED = { sessions: 'key', results: 'sessionKey', digests: 'sessionKey' };

const newestFirst = (a: Row, b: Row) => (b.endedAt ?? 0) - (a.endedAt ?? 0) || a.key - b.key;

/**
 * Keeps the roster in memory: counting 20,000 sessions' verdicts takes SQLite a join over every result,
 * and takes a loop a few milliseconds. Each call brings it up to date, reading only the sessions that
 * this connection has written since. A write by another process, or a new suite, has it all read again.
 * Nothing is watched until the first call, so a process that lists nothing pays nothing.
 */
export function keepRoster(db: Db, currentSuite: () => Suite): () => Roster {
  const changed = new Set<number>();
  let kept: { roster: Roster; suite: Suite; dataVersion: unknown } | undefined;
  let isWatching = false;

  const refresh = db.$client.transaction((): Roster => {
    const suite = currentSuite();
    const dataVersion = db.$client.pragma('data_version', { simple: true });
    const before = kept?.suite === suite && kept.dataVersion === dataVersion ? kept.roster : undefined;
    if (before && changed.size === 0) return before;

    const evals = suite.items.filter(({ kind }) => kind === 'evals');
    const keys = before && changed.size < before.rows.length / 4 ? [...changed] : undefined;
    const unchanged = before && keys ? before.rows.filter(({ key }) => !changed.has(key)) : [];
    const rows = unchanged.concat([...readRows(db, evals, keys).values()]).sort(newestFirst);

    changed.clear();
    kept = { roster: { evals, rows, projects: labelProjects(rows) }, suite, dataVersion };
    return kept.roster;
  });

  return () => {
    if (!isWatching) watchSessions(db, (key) => changed.add(key));
    isWatching = true;
    return refresh();
  };
}

/** Temporary triggers belong to this connection alone, and no writer can forget to tell them. */
function watchSessions({ $client: client }: Db, onChange: (sessionKey: number) => void): void {
  client.function('session_changed', (key) => void onChange(Number(key)));
  for (const [table, column] of Object.entries(WATCHED)) {
    for (const [event, row] of Object.entries({ insert: 'new', update: 'new', delete: 'old' })) {
      client.exec(`
        create temp trigger watch_${table}_${event} after ${event} on main.${table}
        begin select session_changed(${row}.${column}); end`);
    }
  }
}
