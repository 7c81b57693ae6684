import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { EngineEvents } from '@claudeye/engine/events';
import { SuiteHost } from '@claudeye/engine/suite-host';
import { isGraded, type Runtime, type User } from '@claudeye/evals-runtime';
import { proofKey } from '../protocol.ts';
import { RedisLink } from '../redis-link.ts';
import { RemoteError, reasonOf } from '../remote-error.ts';
import { Copies } from './copies.ts';
import { ServerError, ServerLink } from './server-link.ts';
import { Shift } from './shift.ts';

const RETRY_MS = 500;
const PROOF_SECONDS = 60;

export interface RemoteWorkerOptions {
  readonly redisUrl: string;
  readonly serverUrl: string;
  readonly user: User | undefined;
}

/** `claudeye worker`: attends a server, and runs its orders whenever both have the same code. */
export class RemoteWorker extends EventEmitter<{ working: []; trouble: [message: string] }> {
  readonly name = `${hostname()}:${process.pid}`;
  /** `reload` and `problem` of its own evals file. */
  readonly evalsFile = new EngineEvents();
  readonly #id = randomUUID();
  readonly #host: SuiteHost<{ runtime: Runtime }>;
  readonly #copies: Copies;
  /** Aborting it ends the present attendance. */
  #attendance = new AbortController();
  #shift: Shift | undefined;
  #lastTrouble: string | undefined;
  #wasAdmitted = false;
  #isClosed = false;

  /** It takes over `runtime`. Throws a `RemoteError`. */
  static async connect(runtime: Runtime, options: RemoteWorkerOptions): Promise<RemoteWorker> {
    const server = new ServerLink(options.serverUrl, options.user);
    return new RemoteWorker(runtime, await RedisLink.open(options.redisUrl), server);
  }

  private constructor(
    runtime: Runtime,
    private readonly redis: RedisLink,
    readonly server: ServerLink,
  ) {
    super();
    this.#copies = new Copies(server.pinnedFile.bind(server));
    process.once('exit', () => this.#copies.removeAll());
    this.#host = new SuiteHost(this.evalsFile, runtime, (runtime) => ({ runtime }));
    this.#host.onReplaced = () => {
      this.#leave();
      this.evalsFile.emit('reload');
    };
    redis.client.on('close', () => this.#leave());
  }

  /** Works until `close`. Throws a `RemoteError` if the server turns it away at the start, or later refuses its login. */
  async run(): Promise<void> {
    this.#host.watch();
    while (!this.#isClosed) {
      this.#attendance = new AbortController();
      const { signal } = this.#attendance;
      try {
        await this.#attend(signal);
      } catch (error) {
        if (signal.aborted) continue;
        if (this.#isHopeless(error)) throw error;
        this.#warn(`${reasonOf(error)} Trying again.`);
        await sleep(RETRY_MS);
      }
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#leave();
    await Promise.all([this.#shift?.end(), this.#host.close(0)]);
    this.redis.client.disconnect();
  }

  async #attend(signal: AbortSignal): Promise<void> {
    const { redis, name } = this;
    const { runtime } = this.#host.current;
    if (!redis.isReady) throw new RemoteError(redis.explain('the connection was lost'));
    await redis.client.set(proofKey(this.#id), '', 'EX', PROOF_SECONDS).catch((error) => {
      throw new RemoteError(redis.explain(error));
    });
    const items = runtime.manifest.items
      .filter(isGraded)
      .map(({ kind, name, fingerprint }) => ({ kind, name, fingerprint }));
    const hello = { id: this.#id, name, concurrency: runtime.options.concurrency, items };
    const parts = { workerId: this.#id, name, redis, runtime, copies: this.#copies };
    try {
      for await (const notice of this.server.attend(hello, signal)) {
        if (signal.aborted) return;
        this.#wasAdmitted = true;
        if (notice.type === 'cancel') this.#shift?.cancel(notice.orderId);
        if (notice.type === 'mismatch')
          this.#warn(`Taking no jobs, since the server has other evals. ${notice.reason}`);
        if (notice.type === 'assignment') {
          this.#shift = new Shift({ ...parts, onFailure: (message) => this.#warn(message) }, notice);
          this.#lastTrouble = undefined;
          this.emit('working');
        }
      }
    } finally {
      await this.#shift?.end();
      this.#shift = undefined;
    }
  }

  /** Synchronous, so that no order goes on with code that is about to be unloaded. */
  #leave(): void {
    void this.#shift?.end();
    this.#attendance.abort();
  }

  /** A server that is waiting for Redis answers 503. Retrying a login would lock others at this address out. */
  #isHopeless(error: unknown): boolean {
    const status = error instanceof ServerError ? error.status : undefined;
    return this.#wasAdmitted ? status === 401 : status !== 503;
  }

  #warn(message: string): void {
    if (message !== this.#lastTrouble) this.emit('trouble', message);
    this.#lastTrouble = message;
  }
}
