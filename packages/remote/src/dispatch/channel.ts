import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, QueueEvents } from 'bullmq';
import { type Assignment, type Order, type Report, report } from '../protocol.ts';
import type { RedisLink } from '../redis-link.ts';
import { Roster } from './roster.ts';

const AUDIT_MS = 1000;
/** Before jobs whose order failed are tried again. */
const BACK_OFF_MS = 1000;

interface Listener {
  onRosterChange(): void;
  onFailure(message: string): void;
}

/** An order that is out. */
interface Flight {
  readonly order: Order;
  readonly onReport: (report: Report) => void;
  readonly land: (failure?: string) => void;
  workerId?: string;
  /** The last audit did not find it in Redis. */
  wasMissing?: boolean;
}

/** The BullMQ queue of one version of the evals, with the workers that attend it and the orders that are out. */
export class Channel {
  readonly roster: Roster;
  /** Resolves when what an earlier run left in the queue is gone. */
  readonly ready: Promise<void>;
  readonly #queue: Queue<Order>;
  readonly #flights = new Map<string, Flight>();
  readonly #audits = setInterval(() => this.#audit().catch(() => {}), AUDIT_MS).unref();
  #events: QueueEvents | undefined;
  #isClosed = false;

  constructor(
    private readonly redis: RedisLink,
    readonly assignment: Assignment,
    private readonly listener: Listener,
  ) {
    this.roster = new Roster(assignment, () => {
      // It takes a worker to recover another's orders. With none left they go back to waiting.
      if (this.roster.slots === 0) for (const id of this.#flights.keys()) this.#withdraw(id);
      listener.onRosterChange();
    });
    this.#queue = new Queue<Order>(assignment.queueName, { connection: redis.client }).on('error', () => {});
    this.ready = this.#queue.obliterate({ force: true }).then(() => this.#listen());
  }

  get flights(): Pick<Flight, 'order' | 'workerId'>[] {
    return [...this.#flights.values()];
  }

  /** Resolves when no more reports will come, whether or not every job has its result. */
  async send(order: Order, signal: AbortSignal, onReport: Flight['onReport']): Promise<void> {
    const jobId = randomUUID();
    const withdraw = () => this.#withdraw(jobId);
    signal.addEventListener('abort', withdraw);
    const failure = await new Promise<string | undefined>((land) => {
      this.#flights.set(jobId, { order, onReport, land });
      this.#queue
        .add('order', order, { jobId, removeOnComplete: true, removeOnFail: true })
        .catch((error) => this.#land(jobId, this.redis.explain(error)));
    });
    signal.removeEventListener('abort', withdraw);
    if (failure === undefined) return;
    this.listener.onFailure(failure);
    await sleep(BACK_OFF_MS, undefined, { signal }).catch(() => {});
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#audits);
    this.roster.close();
    for (const id of this.#flights.keys()) this.#land(id);
    const removed = this.redis.isReady && this.#queue.obliterate({ force: true });
    await Promise.allSettled([removed, this.#events?.close()]);
    await this.#queue.close().catch(() => {});
  }

  #listen(): void {
    if (this.#isClosed) return;
    const options = { connection: this.redis.client, lastEventId: '0' };
    this.#events = new QueueEvents(this.assignment.queueName, options)
      .on('error', () => {})
      .on('progress', ({ jobId, data }) => this.#hear(jobId, data))
      .on('completed', ({ jobId, returnvalue }) => {
        this.#hear(jobId, returnvalue);
        this.#land(jobId);
      })
      .on('failed', ({ jobId, failedReason }) => this.#land(jobId, failedReason));
  }

  #hear(orderId: string, data: unknown): void {
    const { data: heard } = report.safeParse(data);
    const flight = this.#flights.get(orderId);
    if (!heard)
      this.#land(orderId, 'A worker sent results that cannot be read. Is it the same version of Claudeye?');
    else if (flight) {
      flight.workerId = heard.workerId;
      flight.onReport(heard);
    } else {
      // It was withdrawn before the server knew who had taken it.
      this.roster.tell(heard.workerId, { type: 'cancel', orderId });
    }
  }

  #withdraw(orderId: string): void {
    const workerId = this.#flights.get(orderId)?.workerId;
    if (workerId) this.roster.tell(workerId, { type: 'cancel', orderId });
    // This leaves an order that a worker has locked.
    this.#queue.remove(orderId).catch(() => {});
    this.#land(orderId);
  }

  #land(orderId: string, failure?: string): void {
    this.#flights.get(orderId)?.land(failure);
    this.#flights.delete(orderId);
  }

  /** Redis can lose data and keep its connections, by a flush or an eviction, and then no event ever comes. */
  async #audit(): Promise<void> {
    await Promise.all(
      [...this.#flights].map(async ([id, flight]) => {
        const isMissing = (await this.redis.client.exists(this.#queue.toKey(id))) === 0;
        // Once is no proof: a finished order is gone before its event arrives.
        if (isMissing && flight.wasMissing) this.#withdraw(id);
        flight.wasMissing = isMissing;
      }),
    );
  }
}
