import {
  type Db,
  items,
  preparePut,
  prepareRead,
  prepareWrite,
  results,
  sessions,
  summaries,
  write,
} from '@claudeye/db';
import { and, eq, inArray, ne, type SQL, sql } from 'drizzle-orm';
import { SearchText } from './search-text.ts';

const $ = sql.placeholder;

export type SessionRow = typeof sessions.$inferSelect;
/** What a scan needs to know of a session. */
export type KnownSession = Pick<SessionRow, keyof typeof known>;
export type SessionEntry = Pick<SessionRow, 'projectName' | 'sessionId' | 'state' | 'stamp' | 'seenAt'> &
  Partial<Omit<SessionRow, 'key' | 'revision'>>;

const { key, projectName, sessionId, state, note, stamp, contentHash, revision, endedAt, agentCount } =
  sessions;
const known = { key, projectName, sessionId, state, note, stamp, contentHash, revision, endedAt, agentCount };

export const BLANK_SESSION = {
  ...{ note: null, stamp: '', seenAt: 0, contentHash: '', revision: 0, bytes: 0, title: '' },
  ...{
    cwd: null,
    gitBranch: null,
    version: null,
    model: null,
    startedAt: null,
    endedAt: null,
    costUsd: null,
  },
  ...{ turnCount: 0, toolCallCount: 0, agentCount: 0 },
};

/** 52 bits, which a number holds exactly. It only has to tell apart the versions of one session. */
const revisionOf = (contentHash: string) => Number.parseInt(contentHash.slice(0, 13), 16) || 0;

/** The sessions that have been seen, with their summaries. It keeps `results.current` true. */
export class SessionIndex {
  readonly #db: Db;
  readonly #searchText: SearchText;
  readonly #sql;

  constructor(db: Db) {
    this.#db = db;
    this.#searchText = new SearchText(db);
    const ofSession = eq(results.sessionKey, $('key'));
    const archives = db.select({ key: items.key }).from(items).where(eq(items.fingerprint, ''));
    const fromSummary = (part: SQL) =>
      prepareRead(
        db,
        db
          .select({ json: part.mapWith(String).as('json') })
          .from(summaries)
          .innerJoin(sessions, eq(key, summaries.sessionKey))
          .where(and(eq(key, $('key')), eq(revision, $('revision')))),
      );
    this.#sql = {
      all: prepareRead(db, db.select(known).from(sessions)),
      byKey: prepareRead(
        db,
        db
          .select()
          .from(sessions)
          .where(eq(key, $('key'))),
      ),
      byName: prepareRead(
        db,
        db
          .select()
          .from(sessions)
          .where(and(eq(projectName, $('projectName')), eq(sessionId, $('sessionId')))),
      ),
      liveRevision: prepareRead(
        db,
        db
          .select({ revision })
          .from(sessions)
          .where(and(eq(key, $('key')), eq(state, 'present'))),
      ),
      summary: fromSummary(sql`${summaries.json}`),
      subagents: fromSummary(sql`${summaries.json} -> '$.subagents'`),
      put: preparePut(db, sessions),
      putSummary: preparePut(db, summaries),
      setCurrent: prepareWrite(
        db,
        db
          .update(results)
          .set({ current: sql`${results.revision} = ${$('revision')}` })
          .where(ofSession),
      ),
      dropArchive: prepareWrite(
        db,
        db.delete(results).where(and(ofSession, inArray(results.itemKey, archives))),
      ),
    };
  }

  all(): KnownSession[] {
    return this.#sql.all();
  }

  byKey(key: number): SessionRow | undefined {
    return this.#sql.byKey({ key })[0];
  }

  byName({ projectName, sessionId }: Pick<SessionRow, 'projectName' | 'sessionId'>): SessionRow | undefined {
    return this.#sql.byName({ projectName, sessionId })[0];
  }

  /** Whether this is the content that the session has now, as far as any process knows. */
  isCurrent({ key, revision }: Pick<SessionRow, 'key' | 'revision'>): boolean {
    return this.#sql.liveRevision({ key })[0]?.revision === revision;
  }

  /** The summary as JSON, unless the session has moved on to other content. */
  summaryOf({ key, revision }: Pick<SessionRow, 'key' | 'revision'>): string | undefined {
    return this.#sql.summary({ key, revision })[0]?.json;
  }

  /** That part of the summary alone. */
  subagentsOf({ key, revision }: Pick<SessionRow, 'key' | 'revision'>): string | undefined {
    return this.#sql.subagents({ key, revision })[0]?.json;
  }

  /** Records what a look at the files found, unless a later look is on record. Returns the row that stands. */
  save(entry: SessionEntry, summary?: string): SessionRow {
    return write(this.#db, () => {
      const before = this.byName(entry);
      if (before && before.seenAt > entry.seenAt) return before;
      // Assigned, since Node 20 is several times slower to add fields to a spread.
      const row = Object.assign({}, before ?? BLANK_SESSION, { note: null }, entry);
      row.title ||= entry.sessionId;
      row.revision = revisionOf(row.contentHash);
      const key = this.#sql.put(row);
      if (summary) this.#sql.putSummary({ sessionKey: key, json: summary });
      if (before?.state === 'present' && row.state !== 'present') this.#searchText.forget(key);
      if (before?.state === 'deleted') this.#sql.dropArchive({ key });
      if (before && (before.state !== row.state || before.revision !== row.revision)) {
        this.#sql.setCurrent({ key, revision: row.state === 'present' ? row.revision : -1 });
      }
      return Object.assign(row, { key });
    });
  }

  /** Has the next look read the session, whatever its `stat` says. */
  distrust(key: number): void {
    write(this.#db, () => this.#db.update(sessions).set({ stamp: '' }).where(eq(sessions.key, key)).run());
  }

  /**
   * The session's files are gone. Its last results are copied to where no edit prunes them; those of
   * `preferred` items come first, then the newest.
   */
  markGone(key: number, seenAt: number, preferred: readonly number[]): void {
    write(this.#db, () => {
      const before = this.byKey(key);
      if (!before || before.seenAt > seenAt || before.state === 'deleted') return;
      const { projectName, sessionId } = before;
      const wasSession = before.state !== 'ignored' && before.contentHash !== '';
      this.save({ projectName, sessionId, state: wasSession ? 'deleted' : 'cleared', stamp: '', seenAt });
      if (wasSession) this.#archive(before, preferred);
    });
  }

  #archive(session: SessionRow, preferred: readonly number[]): void {
    const db = this.#db;
    const rank = (row: typeof results.$inferSelect) =>
      2 * Number(row.revision === session.revision) + Number(preferred.includes(row.itemKey));
    const archiveKey = sql<number>`(select archive.key from ${items} archive where archive.fingerprint = ''
      and (archive.kind, archive.view, archive.name) = (${items.kind}, ${items.view}, ${items.name}))`;
    const rows = db
      .select({ row: results, archiveKey })
      .from(results)
      .innerJoin(items, eq(items.key, results.itemKey))
      .where(and(eq(results.sessionKey, session.key), ne(items.fingerprint, '')))
      .all()
      .sort((a, b) => rank(b.row) - rank(a.row) || b.row.ranAt - a.row.ranAt);
    for (const { row, archiveKey } of rows) {
      db.insert(results)
        .values({ ...row, itemKey: archiveKey, revision: session.revision, current: 1 })
        .onConflictDoNothing()
        .run();
    }
  }
}
