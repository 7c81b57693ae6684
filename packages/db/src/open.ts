import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { CacheError, explainCacheFailure } from './cache-error.ts';

export type Db = ReturnType<typeof drizzle<Record<string, never>>>;

const migrationsFolder = fileURLToPath(new URL('./migrations', import.meta.url));

/** Opens a cache file, creating and migrating it as needed. Throws a `CacheError`. */
export function openDb(file: string): Db {
  let client: Database.Database | undefined;
  requireFittingDriver();
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // SQLite gives its journal files the mode of the main one.
    closeSync(openSync(file, 'a', 0o600));
    client = new Database(file, { timeout: 30_000 });
    migrate(client, file);
    useWriteAheadLog(client);
    // With a write-ahead log this survives a killed process; a power cut may undo the last commits.
    client.pragma('synchronous = NORMAL');
    return drizzle(client);
  } catch (error) {
    client?.close();
    throw explainCacheFailure(error, file);
  }
}

/** An install or a lockfile from a newer Node holds a driver that would crash this one without a word. */
function requireFittingDriver(): void {
  const { version } = createRequire(import.meta.url)('better-sqlite3/package.json');
  if (Number.parseInt(version, 10) < 13 || Number.parseInt(process.versions.node, 10) >= 22) return;
  throw new CacheError(
    `better-sqlite3 ${version} needs Node 22, and this is ${process.version}. Use a newer Node, or run: npm install better-sqlite3@12`,
  );
}

/** Drizzle's own migrator decides what to run before it locks, so two new processes would race. */
function migrate(client: Database.Database, file: string): void {
  const migrations = readMigrationFiles({ migrationsFolder });
  const applied = () => Number(client.pragma('user_version', { simple: true }));
  if (applied() > migrations.length) {
    throw new CacheError(
      `The cache ${file} was written by a newer Claudeye. Upgrade, or pass another --cache-path.`,
    );
  }
  if (applied() === migrations.length) return;
  const applyMissing = client.transaction(() => {
    for (const statement of migrations.slice(applied()).flatMap(({ sql }) => sql)) client.exec(statement);
    client.pragma(`user_version = ${migrations.length}`);
  });
  applyMissing.immediate();
}

/** The switch upgrades a read lock, and SQLite fails that at once when another process does the same. */
function useWriteAheadLog(client: Database.Database, attemptsLeft = 100): void {
  try {
    client.pragma('journal_mode = WAL');
  } catch (error) {
    const isBusy = error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY');
    if (!isBusy || attemptsLeft === 0) throw error;
    client.exec('BEGIN IMMEDIATE; COMMIT');
    useWriteAheadLog(client, attemptsLeft - 1);
  }
}
