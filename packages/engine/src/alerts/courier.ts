import { once } from 'node:events';
import { afterCommit, type Db, type OwnerLock } from '@claudeye/db';
import type { AlertSpec, TaskResult, Work } from '@claudeye/evals-runtime';
import { type Batch, type Executor, Queue } from '@claudeye/queue';
import { NotFoundError, RefusedError } from '../errors.ts';
import type { EngineEvents } from '../events.ts';
import type { EngineOptions } from '../options.ts';
import type { Paging } from '../page.ts';
import { stackOf } from '../results/run-results.ts';
import type { SessionReport } from '../results/summarize.ts';
import type { Suite } from '../suite.ts';
import { type Delivery, DeliveryLog, type DeliveryState, type Receipt } from './delivery-log.ts';

/** Deliveries of one alert at once. */
const CONCURRENCY = 16;
/** Receipts wait this long for company before they are written. */
const RECEIPT_DELAY_MS = 20;

interface Parts {
  readonly db: Db;
  readonly lock: OwnerLock;
  readonly events: EngineEvents;
  readonly suite: () => Suite;
  readonly options: EngineOptions;
}

type Parcel = Delivery & Work;

/** Sends deliveries, apart from grading and with each alert apart from the others. */
export class Courier {
  /** Where the dashboard is, when a server runs. */
  serverUrl: string | undefined;
  readonly #log: DeliveryLog;
  readonly #queue = new Queue<Parcel>();
  readonly #executors = new Map<string, Executor<Parcel>>();
  #receipts: Receipt[] = [];
  #receiptTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(private readonly parts: Parts) {
    this.#log = new DeliveryLog(parts.db, parts.lock.owner);
  }

  get pendingCount(): number {
    return this.#queue.size + this.#receipts.length;
  }

  /** Records deliveries in the open transaction, and sends them once it has committed. */
  post(suite: Suite, sessionKey: number, report: SessionReport, alerts: readonly AlertSpec[]): void {
    const { db } = this.parts;
    const { sendsAlerts } = this.parts.options;
    const path = () =>
      `/project/${encodeURIComponent(report.projectName)}/session/${encodeURIComponent(report.sessionId)}`;
    const payload = JSON.stringify(
      this.serverUrl ? { url: new URL(path(), this.serverUrl).href, ...report } : report,
    );
    const names = alerts.map(({ name }) => name);
    const deliveries = this.#log.add(
      suite.key,
      sessionKey,
      payload,
      names,
      sendsAlerts ? 'pending' : 'muted',
    );
    if (sendsAlerts) afterCommit(db, () => this.#send(deliveries));
  }

  /** Starts the alerts' processes ahead of their first deliveries. */
  warmUp(): void {
    const { alerts, runtime } = this.parts.suite();
    if (this.parts.options.sendsAlerts) for (const { name } of alerts) runtime.alert(name).warmUp();
  }

  /** Sends what an earlier process owed when it ended. */
  recover(): void {
    const { lock, suite, options } = this.parts;
    if (options.sendsAlerts) this.#send(this.#log.adopt(suite().key, (owner) => lock.isAlive(owner)));
  }

  list(query: Paging & { state?: DeliveryState }) {
    return this.#log.list(this.parts.suite().key, query);
  }

  /** Sends a delivery again, with the same id and contents. */
  redeliver(deliveryId: string): void {
    const { key } = this.parts.suite();
    const delivery = this.#log.reopen(key, deliveryId);
    if (delivery) {
      this.#send([delivery]);
      this.parts.events.emit('progress');
    } else if (this.#log.list(key, { deliveryId, cursor: 0, limit: 1 }).total > 0) {
      throw new RefusedError(`The delivery ${deliveryId} is being sent.`);
    } else {
      throw new NotFoundError(`There is no delivery ${deliveryId}.`);
    }
  }

  prune(): void {
    this.#log.prune();
  }

  async idle(): Promise<void> {
    while (this.#queue.size > 0) await once(this.#queue, 'change');
  }

  /** Starts nothing more. What is left stays pending in the log, for the next process. */
  stop(): void {
    this.#queue.pause();
  }

  close(): void {
    this.#writeReceipts();
    this.#isClosed = true;
  }

  #send(deliveries: readonly Delivery[]): void {
    for (const delivery of deliveries) {
      const { key, deliveryId, alert, payload } = delivery;
      const code = this.parts.suite().alerts.find(({ name }) => name === alert) ?? { declaredAt: '' };
      const task = { type: 'alert', name: alert, payload, deliveryId } as const;
      this.#queue.add({ key, deliveryId, alert, payload, code, task }, 'low', this.#executorOf(alert));
    }
  }

  #executorOf(alert: string): Executor<Parcel> {
    const lane = () => this.parts.suite().runtime.alert(alert);
    const executor = this.#executors.get(alert) ?? {
      concurrency: CONCURRENCY,
      batchSize: (waiting) => lane().batchSize(waiting),
      run: (batch) =>
        lane().run(batch.jobs, {
          signal: batch.signal,
          onResults: (results) => this.#acknowledge(batch, results),
          onPutBack: batch.putBack,
        }),
    };
    this.#executors.set(alert, executor);
    return executor;
  }

  #acknowledge(batch: Batch<Parcel>, results: [Parcel, TaskResult][]): void {
    for (const [parcel, result] of results) {
      batch.finish(parcel);
      const error = result.outcome === 'error' ? (result.message ?? '') : null;
      const state = error === null ? 'sent' : 'failed';
      this.#receipts.push({
        key: parcel.key,
        state,
        finishedAt: Date.now(),
        error,
        stack: stackOf(result) ?? null,
      });
      if (error !== null) {
        this.parts.events.emit('alertFailed', {
          alert: parcel.alert,
          session: JSON.parse(parcel.payload),
          message: error,
        });
      }
    }
    this.#receiptTimer ??= setTimeout(() => this.#writeReceipts(), RECEIPT_DELAY_MS);
  }

  #writeReceipts(): void {
    clearTimeout(this.#receiptTimer);
    this.#receiptTimer = undefined;
    if (this.#receipts.length === 0 || this.#isClosed) return;
    try {
      this.#log.finish(this.#receipts);
      this.#receipts = [];
      this.parts.events.emit('progress');
    } catch (error) {
      // They are kept, and go with the next ones.
      this.parts.events.report('cache', error);
    }
  }
}
