import {
  admissions,
  chunks,
  clears,
  type Db,
  digests,
  history,
  openDb,
  responses,
  results,
  sessions,
  summaries,
  write,
} from '@claudeye/db';
import { count, eq, inArray, sql } from 'drizzle-orm';
import { cacheFilesIn } from './cache-files.ts';
import { BLANK_SESSION } from './session-index.ts';

const CLEARED = { ...BLANK_SESSION, state: 'cleared' } as const;

/** Empties every cache in a folder, but for the record of alerts. Other processes may have them open. */
export function clearCaches(cacheDir: string): { results: number; sessions: number } {
  const removed = { results: 0, sessions: 0 };
  for (const file of cacheFilesIn(cacheDir)) {
    const db = openDb(file);
    try {
      write(db, () => {
        const isSession = inArray(sessions.state, ['present', 'deleted', 'refused']);
        removed.sessions += db.select({ count: count() }).from(sessions).where(isSession).get()?.count ?? 0;
        removed.results += db.delete(results).run().changes;
        for (const table of [summaries, admissions, history, digests, responses, chunks])
          db.delete(table).run();
        db.run(sql`insert into chunk_words (chunk_words) values ('delete-all')`);
        db.update(sessions).set(CLEARED).run();
        db.insert(clears).values({ clearedAt: Date.now() }).run();
      });
      // Deleted text would otherwise stay in the file's free pages.
      db.$client.exec('VACUUM');
    } finally {
      db.$client.close();
    }
  }
  return removed;
}

/** Forgets the sessions whose transcripts were deleted, and returns how many they were. */
export function clearDeletedSessions(db: Db): number {
  const isDeleted = eq(sessions.state, 'deleted');
  const deleted = db.select({ key: sessions.key }).from(sessions).where(isDeleted);
  return write(db, () => {
    for (const table of [results, summaries, admissions, history]) {
      db.delete(table).where(inArray(table.sessionKey, deleted)).run();
    }
    return db.update(sessions).set(CLEARED).where(isDeleted).run().changes;
  });
}
