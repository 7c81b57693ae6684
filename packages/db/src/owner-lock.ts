import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, openSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import Database from 'better-sqlite3';

const STILL_STARTING_MS = 60_000;

/**
 * Lets processes that share a cache tell whether each other are alive. Each holds a lock on a file of
 * its own, which the system frees however the process ends. Unlike a pid, that holds across containers.
 */
export class OwnerLock {
  readonly owner = randomUUID().slice(0, 13);
  readonly #prefix: string;
  readonly #lock: Database.Database;

  constructor(cacheFile: string) {
    this.#prefix = `${cacheFile}-owner-`;
    this.#removeAbandoned();
    closeSync(openSync(this.#prefix + this.owner, 'wx', 0o600));
    this.#lock = new Database(this.#prefix + this.owner);
    this.#lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  }

  isAlive(owner: string): boolean {
    if (owner === this.owner) return true;
    let probe: Database.Database | undefined;
    try {
      // A read, so that two processes which both look do not mistake each other for the owner.
      probe = new Database(this.#prefix + owner, { readonly: true, timeout: 0 });
      probe.pragma('user_version');
      return false;
    } catch {
      return existsSync(this.#prefix + owner);
    } finally {
      probe?.close();
    }
  }

  release(): void {
    this.#lock.close();
    rmSync(this.#prefix + this.owner, { force: true });
  }

  #removeAbandoned(): void {
    const start = basename(this.#prefix);
    for (const name of readdirSync(dirname(this.#prefix)).filter((name) => name.startsWith(start))) {
      const owner = name.slice(start.length);
      const createdAt = statSync(this.#prefix + owner, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Date.now() - createdAt > STILL_STARTING_MS && !this.isAlive(owner)) {
        rmSync(this.#prefix + owner, { force: true });
      }
    }
  }
}
