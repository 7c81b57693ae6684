import { setImmediate } from 'node:timers/promises';
import {
  readTranscript,
  type SessionFiles,
  type SessionSummary,
  type Transcript,
} from '@claudeye/transcripts';
import { LRUCache } from 'lru-cache';
import { readForIndex } from '../reading.ts';
import type { BatchSession, Reading } from '../task.ts';

const SHELF_BYTES = 32 * 2 ** 20;
const SHELF_LIFE_MS = 30_000;

/** A session as tasks see it. Neither method reads a file unless it has to. */
export interface OpenSession extends BatchSession {
  transcript(): Transcript;
  readSummary(): SessionSummary;
}

/** One content of each session, or a live one would fill the shelf with its own past. */
const keyOf = ({ dir, sessionId }: SessionFiles) => `${dir}/${sessionId}`;

/** Keeps the transcripts that this worker has parsed for the jobs that follow. */
export class TranscriptShelf {
  /** All the time spent reading, which no task is charged for. */
  readMs = 0;
  readonly #kept = new LRUCache<string, Transcript>({ maxSize: SHELF_BYTES });
  readonly #expiry = setTimeout(() => this.#kept.clear(), SHELF_LIFE_MS).unref();
  #indexing: Promise<unknown> = Promise.resolve();

  /** One request at a time, with a pause before each session in which jobs can run. */
  index(sessions: readonly SessionFiles[]): Promise<Reading[]> {
    const done = this.#indexing.then(async () => {
      const readings: Reading[] = [];
      for (const files of sessions) {
        await setImmediate();
        readings.push(this.#timed(() => readForIndex(files, (transcript) => this.#keep(files, transcript))));
      }
      return readings;
    });
    this.#indexing = done;
    return done;
  }

  open(session: BatchSession): OpenSession {
    let held = this.#find(session);
    let summary = held?.summary;
    const transcript = () => {
      held ??=
        this.#find(session) ??
        this.#timed(() => this.#keep(session, readTranscript(session, session.contentHash)));
      return held;
    };
    const readSummary = (): SessionSummary => {
      summary ??= session.summary ? (JSON.parse(session.summary) as SessionSummary) : transcript().summary;
      return summary;
    };
    return { transcript, readSummary, ...session };
  }

  /** Letting a transcript go early lets it die young, which is much cheaper to collect. */
  drop(session: BatchSession): void {
    if (this.#find(session)) this.#kept.delete(keyOf(session));
  }

  #find(session: BatchSession): Transcript | undefined {
    const kept = this.#kept.get(keyOf(session));
    return kept?.contentHash === session.contentHash ? kept : undefined;
  }

  #keep(files: SessionFiles, transcript: Transcript): Transcript {
    const bytes = files.files.reduce((sum, file) => sum + file.size, 1);
    // A session larger than the shelf is the one that it would cost most to read twice.
    this.#kept.set(keyOf(files), transcript, {
      size: Math.min(bytes, SHELF_BYTES / 2),
    });
    this.#expiry.refresh();
    return transcript;
  }

  #timed<T>(read: () => T): T {
    const started = performance.now();
    try {
      return read();
    } finally {
      this.readMs += performance.now() - started;
    }
  }
}
