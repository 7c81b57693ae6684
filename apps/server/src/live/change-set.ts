import type { SessionRef } from '@claudeye/engine';

export interface SessionChange extends SessionRef {
  transcript: boolean;
  results: boolean;
}

export interface SessionChanges {
  /** Anything may have changed, so read again whatever you show. `sessions` is then empty. */
  all: boolean;
  sessions: SessionChange[];
}

/** A project's name holds no slash. */
const keyOf = ({ projectName, sessionId }: SessionRef) => `${projectName}/${sessionId}`;

/** What has changed since someone last looked. Past `limit` sessions, that is "all". */
export class ChangeSet {
  #all = false;
  readonly #sessions = new Map<string, SessionChange>();

  constructor(private readonly limit = Number.POSITIVE_INFINITY) {}

  /** How many sessions have changed. */
  get size(): number {
    return this.#all ? Number.POSITIVE_INFINITY : this.#sessions.size;
  }

  addAll(): void {
    this.#all = true;
    this.#sessions.clear();
  }

  add({ projectName, sessionId, transcript, results }: SessionChange): void {
    if (this.#all) return;
    const key = keyOf({ projectName, sessionId });
    const earlier = this.#sessions.get(key);
    this.#sessions.set(key, {
      projectName,
      sessionId,
      transcript: transcript || earlier?.transcript === true,
      results: results || earlier?.results === true,
    });
    if (this.#sessions.size > this.limit) this.addAll();
  }

  /** Adds what `other` holds, or what it holds about `only`. Says whether there was any. */
  merge(other: ChangeSet, only?: SessionRef): boolean {
    if (other.#all || (!only && other.size > this.limit)) {
      this.addAll();
      return true;
    }
    const changes = only ? [other.#sessions.get(keyOf(only)) ?? []].flat() : [...other.#sessions.values()];
    for (const change of changes) this.add(change);
    return changes.length > 0;
  }

  /** Empties the set. */
  take(): SessionChanges {
    const changes = { all: this.#all, sessions: [...this.#sessions.values()] };
    this.#all = false;
    this.#sessions.clear();
    return changes;
  }
}
