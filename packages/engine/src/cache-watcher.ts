import { clears, type Db } from '@claudeye/db';
import { count } from 'drizzle-orm';

const POLL_MS = 1000;

/**
 * Calls `onChange` when another process has written to the cache, with whether it cleared it. SQLite has
 * no notifications, but its data version costs microseconds to ask for. Returns a function that stops it.
 */
export function watchCache(
  db: Db,
  onChange: (wasCleared: boolean) => void,
  onError: (error: unknown) => void,
) {
  const dataVersion = db.$client.prepare('PRAGMA data_version').pluck();
  const countClears = () => db.select({ count: count() }).from(clears).get()?.count;
  let seen = { version: dataVersion.get(), clears: countClears() };
  const timer = setInterval(() => {
    try {
      const version = dataVersion.get();
      if (version === seen.version) return;
      const before = seen;
      seen = { version, clears: countClears() };
      onChange(seen.clears !== before.clears);
    } catch (error) {
      onError(error);
    }
  }, POLL_MS);
  return () => clearInterval(timer);
}
