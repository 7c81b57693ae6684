import { createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { PinnedFiles } from '@claudeye/evals-runtime';
import type { Order } from '../protocol.ts';
import { createScratch, removeScratch } from './scratch.ts';

const KEPT_BYTES = 512 * 2 ** 20;
/** What even a tiny session counts for, which bounds their number too. */
const MIN_COPY_BYTES = 256 * 1024;

type FetchFile = (contentHash: string, position: number, signal: AbortSignal) => Promise<Readable>;

interface Copy {
  readonly key: string;
  readonly files: PinnedFiles;
  readonly fetched: Promise<void>;
  readonly fetching: AbortController;
  users: number;
}

export interface Loan {
  readonly files: PinnedFiles;
  /** Rejects if they could not be fetched. */
  readonly fetched: Promise<void>;
  /** `isSpent`: the copy is wrong, or no more jobs are coming for it. */
  giveBack(isSpent: boolean): void;
}

const weightOf = ({ files }: Copy) => Math.max(files.bytes, MIN_COPY_BYTES);

/** Sessions' pinned bytes, fetched once into a private folder and shared between their jobs. */
export class Copies {
  readonly #root = createScratch();
  /** Least recently used first. */
  readonly #kept = new Map<string, Copy>();
  #weight = 0;
  #count = 0;

  constructor(
    private readonly fetchFile: FetchFile,
    private readonly keptBytes = KEPT_BYTES,
  ) {}

  /** The bytes are not checked here: whatever reads them does so against `contentHash`. */
  borrow(session: Order['session']): Loan {
    const key = JSON.stringify([session.projectName, session.sessionId, session.contentHash]);
    const copy = this.#kept.get(key) ?? this.#create(key, session);
    this.#kept.delete(key);
    this.#kept.set(key, copy);
    copy.users++;
    this.#trim();
    const giveBack = (isSpent: boolean) => {
      copy.users--;
      if (isSpent || !this.#isKept(copy)) this.#discard(copy);
      this.#trim();
    };
    return { files: copy.files, fetched: copy.fetched, giveBack };
  }

  /** Synchronous, so that it can run as the process exits. */
  removeAll(): void {
    removeScratch(this.#root);
  }

  #create(key: string, session: Order['session']): Copy {
    const bytes = session.files.reduce((sum, { size }) => sum + size, 0);
    const files = { ...session, bytes, dir: resolve(this.#root, String(++this.#count)) };
    const fetching = new AbortController();
    const copy = { key, files, fetching, fetched: this.#fetch(files, fetching.signal), users: 0 };
    copy.fetched.catch(() => this.#discard(copy));
    this.#weight += weightOf(copy);
    return copy;
  }

  async #fetch({ dir, files, contentHash }: PinnedFiles, signal: AbortSignal): Promise<void> {
    for (const [position, { name }] of files.entries()) {
      const path = join(dir, name);
      if (!path.startsWith(dir + sep)) throw new Error(`${name} is not a file of a session.`);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await pipeline(await this.fetchFile(contentHash, position, signal), createWriteStream(path));
    }
  }

  #trim(): void {
    for (const copy of this.#kept.values()) {
      if (this.#weight <= this.keptBytes) return;
      if (copy.users === 0) this.#discard(copy);
    }
  }

  /** No later job gets it, and its files go with its last user. */
  #discard(copy: Copy): void {
    if (this.#isKept(copy)) {
      this.#kept.delete(copy.key);
      this.#weight -= weightOf(copy);
    }
    if (copy.users > 0) return;
    copy.fetching.abort();
    copy.fetched.finally(() => rm(copy.files.dir, { recursive: true, force: true })).catch(() => {});
  }

  #isKept(copy: Copy): boolean {
    return this.#kept.get(copy.key) === copy;
  }
}
