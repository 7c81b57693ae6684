import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import {
  type Job,
  NotFoundError,
  RefusedError,
  type Remote,
  type RemoteParts,
  type RemoteStatus,
} from '@claudeye/engine';
import type { TaskResult } from '@claudeye/evals-runtime';
import type { Batch } from '@claudeye/queue';
import { type Assignment, hello, proofKey, type Report } from '../protocol.ts';
import { RedisLink } from '../redis-link.ts';
import { Channel } from './channel.ts';
import { Costs } from './costs.ts';
import { readPinnedFile } from './pinned-file.ts';

const REOPEN_MS = 2000;

const digest = (...parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);

/** The engine's `remote` option. Throws a `RemoteError` if Redis cannot be used. */
export async function connectDispatcher(redisUrl: string): Promise<(parts: RemoteParts) => Remote> {
  const redis = await RedisLink.open(redisUrl);
  return (parts) => new Dispatcher(redis, parts);
}

/**
 * Runs evals and enrichments on remote workers. The engine's queue stays the only scheduler: it hands over
 * no more than the workers have slots for, and takes back whatever returns without a result.
 */
class Dispatcher implements Remote {
  readonly #costs = new Costs();
  readonly #running = new Set<Batch<Job>>();
  /** Undefined while Redis is away. */
  #channel: Channel | undefined;
  /** Undefined unless the server is running. */
  #serverId: string | undefined;

  constructor(
    private readonly redis: RedisLink,
    private readonly parts: RemoteParts,
  ) {}

  get concurrency(): number {
    return this.#channel?.roster.slots ?? 0;
  }

  start(serverUrl: string): void {
    const { cacheFile, events } = this.parts;
    // The same after a restart, which then clears what was left, and different for the same path elsewhere.
    const { ino, birthtimeMs } = statSync(cacheFile);
    this.#serverId = digest(cacheFile, ino, birthtimeMs, serverUrl);
    const follow = () => void this.#follow();
    this.redis.client.on('ready', follow).on('close', follow);
    events.on('reload', follow);
    follow();
  }

  batchSize(waiting: Iterable<Job>): number {
    return this.#costs.batchSize(waiting);
  }

  async run(batch: Batch<Job>): Promise<void> {
    const [first] = batch.jobs;
    if (!first) return;
    const { grading } = first;
    const { projectName, sessionId, contentHash, files } = grading.session;
    grading.hasStarted = true;
    this.parts.events.changed(grading.session, 'results');
    const order = {
      session: { projectName, sessionId, contentHash, files },
      jobs: batch.jobs.map(({ item, source }) => ({ item: grading.suite.graded.indexOf(item), source })),
      isLast: batch.jobs.length === grading.jobs.size,
    };
    this.#running.add(batch);
    await this.#channel?.send(order, batch.signal, (report) => this.#accept(batch, report));
    this.#running.delete(batch);
  }

  status(): RemoteStatus {
    const flights = this.#channel?.flights ?? [];
    return {
      isConnected: this.redis.isReady,
      workers: (this.#channel?.roster.members ?? []).map(({ id, name, concurrency, mismatch }) => ({
        name,
        concurrency,
        processing: flights.filter(({ workerId }) => workerId === id).length,
        mismatch,
      })),
    };
  }

  async attend(input: unknown): Promise<Readable | undefined> {
    const worker = hello.parse(input);
    const channel = this.#channel;
    if (!channel) return undefined;
    const [proofs] = await Promise.all([this.redis.client.del(proofKey(worker.id)), channel.ready]).catch(
      () => [],
    );
    if (proofs === undefined || channel !== this.#channel) return undefined;
    if (proofs === 0)
      throw new RefusedError('It uses another Redis, or another database of it, than this worker.');
    return channel.roster.admit(worker);
  }

  readPinned(contentHash: string, position: number): Promise<Readable> {
    for (const { jobs } of this.#running) {
      const session = jobs[0]?.session;
      const file = session?.contentHash === contentHash && session.files[position];
      if (file) return readPinnedFile(join(session.dir, file.name), file.size);
    }
    throw new NotFoundError('No job in progress has pinned that file.');
  }

  async close(): Promise<void> {
    this.#serverId = undefined;
    await this.#follow();
    this.redis.client.disconnect();
  }

  #accept(batch: Batch<Job>, { results, returned }: Report): void {
    const finished = results.flatMap(([position, result]): [Job, TaskResult][] => {
      const job = batch.jobs[position];
      return job ? [[job, result]] : [];
    });
    for (const [{ item }, { durationMs }] of finished) this.#costs.record(item, durationMs);
    if (finished.length > 0) this.parts.events.resolve('remote');
    this.parts.committer.commit(batch, finished);
    // This also wakes the queue, whose listeners then see the worker's load.
    batch.putBack(returned.flatMap((position) => batch.jobs[position] ?? []));
  }

  /** Has a channel for the loaded evals while Redis is there, and none otherwise. */
  async #follow(): Promise<void> {
    const old = this.#channel;
    const wanted = this.#serverId && this.redis.isReady ? this.#assignment() : undefined;
    if (wanted?.queueName === old?.assignment.queueName) return;
    const closed = old?.close();
    this.#channel = wanted && this.#open(wanted);
    if (this.#serverId && !wanted)
      this.parts.events.report('remote', this.redis.explain('the connection was lost'));
    this.parts.queue.wake();
    await closed;
  }

  #open(assignment: Assignment): Channel {
    const { queue, events } = this.parts;
    const channel = new Channel(this.redis, assignment, {
      onRosterChange: () => queue.wake(),
      onFailure: (message) => events.report('remote', message),
    });
    channel.ready.then(
      () => events.resolve('remote'),
      (error) => {
        if (this.#channel !== channel) return;
        events.report('remote', this.redis.explain(error));
        this.#channel = undefined;
        void channel.close();
        setTimeout(() => this.#follow(), REOPEN_MS).unref();
      },
    );
    return channel;
  }

  /** The queue is named by the code, so that a worker which has not heard of a reload can take no new order. */
  #assignment(): Assignment {
    const { graded, runtime } = this.parts.suite();
    const items = graded.map(({ kind, name, fingerprint, retries, timeoutMs }) => ({
      ...{ kind, name, fingerprint, retries },
      timeoutMs: timeoutMs ?? runtime.options.itemTimeoutMs,
    }));
    return { type: 'assignment', queueName: `claudeye-${this.#serverId}-${digest(items)}`, items };
  }
}
