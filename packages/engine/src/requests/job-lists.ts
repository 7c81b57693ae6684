import type { SessionIndex } from '@claudeye/cache';
import { type Db, history, items, sessions } from '@claudeye/db';
import type { Queue, Ticket } from '@claudeye/queue';
import {
  and,
  count,
  desc,
  eq,
  gte,
  inArray,
  isNotNull,
  max,
  or,
  type SQL,
  type SQLWrapper,
  sql,
} from 'drizzle-orm';
import type { Job } from '../grading/grading.ts';
import type { History } from '../grading/history.ts';
import { type Paging, toPage } from '../page.ts';
import type { Suite } from '../suite.ts';

export interface JobQuery extends Paging {
  readonly state: 'pending' | 'processing' | 'processed';
  /** Part of an item's name, or of a session's title, id or project. */
  readonly search?: string;
}

interface Parts {
  readonly db: Db;
  readonly index: SessionIndex;
  readonly queue: Queue<Job>;
  readonly history: History;
  readonly suite: () => Suite;
}

const { projectName, sessionId, title } = sessions;
const contains = (column: SQLWrapper, text: string) => sql`instr(lower(${column}), lower(${text})) > 0`;

/** Pages of jobs, in one shape whether they wait, run or have finished. */
export class JobLists {
  constructor(private readonly parts: Parts) {}

  list(query: JobQuery) {
    const page = query.state === 'processed' ? this.#finished(query) : this.#live(query);
    return toPage<JobRow>(page.rows, page.total, query);
  }

  errors() {
    const { error, stack } = history;
    return this.parts.db
      .select({
        ...{ kind: items.kind, name: items.name, message: sql<string>`${error}`, count: count() },
        // SQLite takes the other columns from the row that has the maximum.
        ...{ lastAt: max(history.finishedAt), stack, projectName, sessionId, title },
      })
      .from(history)
      .innerJoin(items, eq(items.key, history.itemKey))
      .innerJoin(sessions, eq(sessions.key, history.sessionKey))
      .where(and(this.#isKept(), isNotNull(error)))
      .groupBy(items.kind, items.name, error)
      .orderBy(desc(count()))
      .limit(100)
      .all();
  }

  #finished({ search, cursor, limit }: JobQuery) {
    const { db } = this.parts;
    const named = (text: string) =>
      db.select({ key: items.key }).from(items).where(contains(items.name, text));
    const where = and(
      this.#isKept(),
      search
        ? or(inArray(history.itemKey, named(search)), inArray(history.sessionKey, this.#sessionsLike(search)))
        : undefined,
    );
    const {
      key: id,
      source,
      priority,
      reason,
      outcome,
      enqueuedAt,
      finishedAt,
      durationMs,
      error,
      stack,
    } = history;
    const keys = db.select({ id }).from(history).where(where).orderBy(desc(id)).limit(limit).offset(cursor);
    const rows = db
      .select({
        ...{
          id,
          kind: items.kind,
          name: items.name,
          source,
          projectName,
          sessionId,
          title,
          priority,
          reason,
          enqueuedAt,
        },
        startedAt: sql<number>`max(${enqueuedAt}, round(${finishedAt} - ${durationMs}))`,
        ...{ finishedAt, durationMs, outcome, error, stack },
      })
      .from(history)
      .innerJoin(items, eq(items.key, history.itemKey))
      .innerJoin(sessions, eq(sessions.key, history.sessionKey))
      .where(inArray(id, keys))
      .orderBy(desc(id))
      .all();
    return { rows, total: db.select({ total: count() }).from(history).where(where).get()?.total ?? 0 };
  }

  #live({ state, search, cursor, limit }: JobQuery) {
    const { queue, index } = this.parts;
    const matches = this.#matcher(search);
    const rows: JobRow[] = [];
    let total = 0;
    for (const ticket of state === 'pending' ? queue.pending() : queue.processing()) {
      if (!matches(ticket) || total++ < cursor || rows.length === limit) continue;
      const { id, job, priority, enqueuedAt } = ticket;
      const { item, session, source, reason } = job;
      rows.push({
        ...{ id, kind: item.kind, name: item.name, source, priority, reason, enqueuedAt },
        ...{ projectName: session.projectName, sessionId: session.sessionId },
        title: index.byKey(session.key)?.title || session.sessionId,
        startedAt: (state === 'processing' && ticket.startedAt) || null,
        ...{ finishedAt: null, durationMs: null, outcome: null, error: null, stack: null },
      });
    }
    return { rows, total };
  }

  #matcher(search: string | undefined): (ticket: Ticket<Job>) => boolean {
    if (!search) return () => true;
    const sessionKeys = new Set(this.#sessionsLike(search).values().flat());
    const named = this.parts
      .suite()
      .items.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
    const itemKeys = new Set(named.map(({ key }) => key));
    return ({ job }) => itemKeys.has(job.item.key) || sessionKeys.has(job.session.key);
  }

  #sessionsLike(search: string) {
    const isLike = or(...[title, sessionId, projectName].map((column) => contains(column, search)));
    return this.parts.db.select({ key: sessions.key }).from(sessions).where(isLike);
  }

  #isKept(): SQL | undefined {
    return and(eq(history.suiteKey, this.parts.suite().key), gte(history.key, this.parts.history.firstKey()));
  }
}

type HistoryRow = typeof history.$inferSelect;

/** @public The API's declarations name it. */
export interface JobRow
  extends Pick<HistoryRow, 'source' | 'priority' | 'reason' | 'enqueuedAt' | 'error' | 'stack'> {
  /** What `cancel` takes, while the job is pending or processing. */
  id: number;
  kind: (typeof items.$inferSelect)['kind'];
  name: string;
  projectName: string;
  sessionId: string;
  title: string;
  startedAt: number | null;
  finishedAt: number | null;
  durationMs: number | null;
  /** An eval that failed is `fail`; a job that could not produce a result is `error`. */
  outcome: HistoryRow['outcome'] | null;
}
