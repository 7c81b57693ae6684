import { join } from 'node:path';
import { Child } from '@claudeye/evals-runtime';
import { RefusedError } from '../errors.ts';
import type { ReaderApi } from './api.ts';

/** A process that reads transcripts, so that the server's thread never does. It runs only while in use. */
export class Reader {
  #child: Child<ReaderApi> | undefined;
  #calls = 0;
  #idleTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(
    private readonly distDir: string,
    private readonly idleMs: number,
  ) {}

  /** Rejects with a `ChildExitError` if the process dies meanwhile. The next call starts another. */
  async call<T>(use: (api: Child<ReaderApi>['api']) => Promise<T>): Promise<T> {
    if (this.#isClosed) throw new RefusedError('Claudeye is shutting down.');
    if (!this.#child?.isAlive) {
      this.#child = new Child({ script: join(this.distDir, 'reader.js'), stdout: 'stderr', events: {} });
    }
    clearTimeout(this.#idleTimer);
    this.#calls++;
    try {
      return await use(this.#child.api);
    } finally {
      if (--this.#calls === 0) this.#idleTimer = setTimeout(() => this.#stop(), this.idleMs).unref();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#stop();
  }

  #stop(): Promise<void> | undefined {
    const child = this.#child;
    this.#child = undefined;
    return child?.kill();
  }
}
