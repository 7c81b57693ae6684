import { randomUUID } from 'node:crypto';
import { type Db, deliveries, payloads, preparePut, prepareWrite, sessions, write } from '@claudeye/db';
import { and, count, desc, eq, lt, min, ne, type SQL, sql } from 'drizzle-orm';
import { type Paging, toPage } from '../page.ts';

const $ = sql.placeholder;
const KEPT_MS = 30 * 86_400_000;

export type DeliveryState = typeof deliveries.$inferSelect.state;

/** One alert for one grading. */
export interface Delivery {
  readonly key: number;
  readonly deliveryId: string;
  readonly alert: string;
  readonly payload: string;
}

export interface Receipt {
  readonly key: number;
  readonly state: 'sent' | 'failed';
  readonly finishedAt: number;
  readonly error: string | null;
  readonly stack: string | null;
}

/** The durable record of deliveries. Each pending one belongs to one process, `owner`. */
export class DeliveryLog {
  readonly #sql;

  constructor(
    private readonly db: Db,
    private readonly owner: string,
  ) {
    const receipt = {
      state: sql`${$('state')}`,
      finishedAt: sql`${$('finishedAt')}`,
      error: sql`${$('error')}`,
      stack: sql`${$('stack')}`,
    };
    this.#sql = {
      putPayload: preparePut(db, payloads),
      put: preparePut(db, deliveries),
      finish: prepareWrite(
        db,
        db
          .update(deliveries)
          .set(receipt)
          .where(eq(deliveries.key, $('key'))),
      ),
    };
  }

  /** Call it in the transaction that settles the debt. */
  add(
    suiteKey: number,
    sessionKey: number,
    payload: string,
    alerts: readonly string[],
    state: 'pending' | 'muted',
  ): Delivery[] {
    const payloadKey = this.#sql.putPayload({ json: payload });
    return alerts.map((alert) => {
      const deliveryId = randomUUID();
      const { owner } = this;
      const createdAt = Date.now();
      const row = { deliveryId, suiteKey, sessionKey, payloadKey, alert, state, owner, createdAt };
      const key = this.#sql.put({ finishedAt: null, error: null, stack: null, ...row });
      return { key, deliveryId, alert, payload };
    });
  }

  finish(receipts: readonly Receipt[]): void {
    write(this.db, () => {
      for (const receipt of receipts) this.#sql.finish({ ...receipt });
    });
  }

  /** Takes over the pending deliveries of processes that are no more. */
  adopt(suiteKey: number, isAlive: (owner: string) => boolean): Delivery[] {
    const isPending = and(eq(deliveries.suiteKey, suiteKey), sql`${deliveries.state} = 'pending'`);
    const owners = this.db
      .selectDistinct({ owner: deliveries.owner })
      .from(deliveries)
      .where(isPending)
      .all();
    return owners.flatMap(({ owner }) =>
      isAlive(owner) ? [] : this.#claim(and(isPending, eq(deliveries.owner, owner))),
    );
  }

  /** Makes a finished delivery pending again. Undefined if there is none, or it is still pending. */
  reopen(suiteKey: number, deliveryId: string): Delivery | undefined {
    const { state } = deliveries;
    return this.#claim(
      and(eq(deliveries.suiteKey, suiteKey), eq(deliveries.deliveryId, deliveryId), ne(state, 'pending')),
    )[0];
  }

  list(suiteKey: number, query: Paging & { state?: DeliveryState; deliveryId?: string }) {
    const { deliveryId, alert, state, createdAt, finishedAt, error, stack } = deliveries;
    const { projectName, sessionId, title } = sessions;
    const where = and(
      eq(deliveries.suiteKey, suiteKey),
      query.state && eq(state, query.state),
      query.deliveryId === undefined ? undefined : eq(deliveryId, query.deliveryId),
    );
    const items = this.db
      .select({
        deliveryId,
        alert,
        state,
        createdAt,
        finishedAt,
        error,
        stack,
        projectName,
        sessionId,
        title,
      })
      .from(deliveries)
      .innerJoin(sessions, eq(sessions.key, deliveries.sessionKey))
      .where(where)
      .orderBy(desc(deliveries.key))
      .limit(query.limit)
      .offset(query.cursor)
      .all();
    return toPage(
      items,
      this.db.select({ total: count() }).from(deliveries).where(where).get()?.total ?? 0,
      query,
    );
  }

  prune(): void {
    const { db } = this;
    write(db, () => {
      const isOld = and(lt(deliveries.createdAt, Date.now() - KEPT_MS), ne(deliveries.state, 'pending'));
      if (db.delete(deliveries).where(isOld).run().changes === 0) return;
      const oldest = db
        .select({ key: min(deliveries.payloadKey) })
        .from(deliveries)
        .get()?.key;
      db.delete(payloads)
        .where(lt(payloads.key, oldest ?? Number.MAX_SAFE_INTEGER))
        .run();
    });
  }

  #claim(where: SQL | undefined): Delivery[] {
    const { db, owner } = this;
    const { key, deliveryId, alert } = deliveries;
    return write(db, () => {
      const claimed = db
        .select({ key, deliveryId, alert, payload: payloads.json })
        .from(deliveries)
        .innerJoin(payloads, eq(payloads.key, deliveries.payloadKey))
        .where(where)
        .orderBy(key)
        .all();
      db.update(deliveries)
        .set({ owner, state: 'pending', finishedAt: null, error: null, stack: null })
        .where(where)
        .run();
      return claimed;
    });
  }
}
