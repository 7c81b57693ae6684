import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, real, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';

// Times are epoch milliseconds. Rows of `sessions`, `suites` and `items` are never deleted, so a
// running process may hold their keys while another one clears the cache.
// Tables with a composite key are WITHOUT ROWID, which drizzle cannot express: add it to the migration.

export const ITEM_KINDS = ['evals', 'enrichments', 'actions', 'filters', 'aggregates'] as const;
/** `pass` and `fail` belong to evals; any other item that returns a value is `done`. */
export const OUTCOMES = ['pass', 'fail', 'done', 'skipped', 'error'] as const;
/** Why a job ran. */
export const REASONS = ['new session', 'content changed', 'code changed', 'hook', 'request'] as const;
export const DELIVERY_STATES = ['pending', 'sent', 'failed', 'muted'] as const;

const source = () => text().$type<'session' | `agent-${string}`>().notNull();

/** The session index: narrow, so that lists can scan it. */
export const sessions = sqliteTable(
  'sessions',
  {
    key: integer().primaryKey(),
    projectName: text().notNull(),
    sessionId: text().notNull(),
    /** `ignored` is no session, `refused` is too large or unreadable, `cleared` is only a name. */
    state: text({ enum: ['present', 'deleted', 'ignored', 'refused', 'cleared'] }).notNull(),
    /** Why it is ignored or refused. */
    note: text(),
    /** The files' `stat` when they were read, and the time of that `stat`. */
    stamp: text().notNull(),
    seenAt: integer().notNull(),
    contentHash: text().notNull(),
    /** The start of `contentHash` as a number, which makes a compact key. */
    revision: integer().notNull(),
    bytes: integer().notNull(),
    title: text().notNull(),
    cwd: text(),
    gitBranch: text(),
    version: text(),
    model: text(),
    startedAt: integer(),
    endedAt: integer(),
    costUsd: real(),
    turnCount: integer().notNull(),
    toolCallCount: integer().notNull(),
    /** Subagents that have a transcript, and so can be graded. */
    agentCount: integer().notNull(),
  },
  (table) => [uniqueIndex('sessions_by_name').on(table.projectName, table.sessionId)],
);

/** Each session's `SessionSummary` as JSON. */
export const summaries = sqliteTable('summaries', {
  sessionKey: integer().primaryKey(),
  json: text().notNull(),
});

/** Evals files, by real path. */
export const suites = sqliteTable('suites', {
  key: integer().primaryKey(),
  path: text().notNull().unique(),
});

/** One row per version of an item. Suites that hold the same code share it, and so its results. */
export const items = sqliteTable(
  'items',
  {
    key: integer().primaryKey(),
    kind: text({ enum: ITEM_KINDS }).notNull(),
    /** The view of a filter or aggregate; empty otherwise. */
    view: text().notNull(),
    name: text().notNull(),
    /** Empty on the row that holds the last results of deleted sessions. */
    fingerprint: text().notNull(),
  },
  (table) => [uniqueIndex('items_by_version').on(table.kind, table.view, table.name, table.fingerprint)],
);

/** The versions of its items that a suite has loaded lately. */
export const itemUses = sqliteTable(
  'item_uses',
  {
    suiteKey: integer().notNull(),
    itemKey: integer().notNull(),
    loadedAt: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.suiteKey, table.itemKey] })],
);

export const results = sqliteTable(
  'results',
  {
    sessionKey: integer().notNull(),
    revision: integer().notNull(),
    itemKey: integer().notNull(),
    source: source(),
    /** 1 while lists should show it: its session has this revision. Spares every count a join. */
    current: integer().$type<0 | 1>().notNull(),
    outcome: text({ enum: OUTCOMES }).notNull(),
    score: real(),
    durationMs: real().notNull(),
    ranAt: integer().notNull(),
    reason: text({ enum: REASONS }).notNull(),
    /** An eval's message, the reason for a skip, or an error's message. */
    message: text(),
    /** JSON: an eval's `{ metadata, evidence }`, an error's `{ stack }`, or another item's value. */
    detail: text(),
    /** For an action or an aggregate, a hash of the results that it was handed. */
    inputsHash: text(),
  },
  (table) => [
    primaryKey({ columns: [table.sessionKey, table.revision, table.itemKey, table.source] }),
    index('results_by_item').on(table.itemKey, table.outcome, table.current),
  ],
);

/** What a cacheable `queueCondition` last said about a session. */
export const admissions = sqliteTable(
  'admissions',
  {
    suiteKey: integer().notNull(),
    sessionKey: integer().notNull(),
    revision: integer().notNull(),
    fingerprint: text().notNull(),
    admitted: integer().$type<0 | 1>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.suiteKey, table.sessionKey] })],
);

/** Finished jobs, in the order in which they finished. */
export const history = sqliteTable(
  'history',
  {
    key: integer().primaryKey(),
    suiteKey: integer().notNull(),
    sessionKey: integer().notNull(),
    itemKey: integer().notNull(),
    source: source(),
    priority: text({ enum: ['high', 'low'] }).notNull(),
    reason: text({ enum: REASONS }).notNull(),
    outcome: text({ enum: OUTCOMES }).notNull(),
    enqueuedAt: integer().notNull(),
    finishedAt: integer().notNull(),
    durationMs: real().notNull(),
    error: text(),
    stack: text(),
  },
  (table) => [index('history_errors').on(table.suiteKey).where(sql`${table.error} is not null`)],
);

/** Gradings that have begun, and which alerts each owes once its results are complete. */
export const debts = sqliteTable(
  'debts',
  {
    suiteKey: integer().notNull(),
    sessionKey: integer().notNull(),
    revision: integer().notNull(),
    owes: text({ enum: ['recompute', 'all'] }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.suiteKey, table.sessionKey, table.revision] })],
);

/** The revision of each session for which a suite's alerts last fired. */
export const fired = sqliteTable(
  'fired',
  {
    suiteKey: integer().notNull(),
    sessionKey: integer().notNull(),
    revision: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.suiteKey, table.sessionKey] })],
);

/** What the alerts of one grading are told, as JSON, kept so that a repeat says the same. */
export const payloads = sqliteTable('payloads', {
  key: integer().primaryKey(),
  json: text().notNull(),
});

export const deliveries = sqliteTable(
  'deliveries',
  {
    key: integer().primaryKey(),
    deliveryId: text().notNull(),
    suiteKey: integer().notNull(),
    sessionKey: integer().notNull(),
    payloadKey: integer().notNull(),
    alert: text().notNull(),
    state: text({ enum: DELIVERY_STATES }).notNull(),
    /** The process that has undertaken to send it. */
    owner: text().notNull(),
    createdAt: integer().notNull(),
    finishedAt: integer(),
    error: text(),
    stack: text(),
  },
  (table) => [index('deliveries_pending').on(table.suiteKey).where(sql`${table.state} = 'pending'`)],
);

/** One row for each time that the cache was cleared, so that a running server notices. */
export const clears = sqliteTable('clears', {
  key: integer().primaryKey(),
  clearedAt: integer().notNull(),
});

/** The revision of each session whose text and responses are in the tables below. */
export const digests = sqliteTable('digests', {
  sessionKey: integer().primaryKey(),
  revision: integer().notNull(),
  /** The cost of its responses that count toward another session, of which it is a fork. */
  copiedCostUsd: real().notNull(),
});

/**
 * Prompts and replies as JSON, a few thousand words to a row. The key holds the session's key and a position.
 * The FTS5 table `chunk_words`, which has a migration of its own, indexes them under the same keys.
 */
export const chunks = sqliteTable('chunks', {
  key: integer().primaryKey(),
  json: text().notNull(),
});

/** The model responses that each session holds. Of those that hold one, the first to end pays for it. */
export const responses = sqliteTable(
  'responses',
  {
    sessionKey: integer().notNull(),
    /** A hash that is the same in every fork. */
    id: integer().notNull(),
    endedAt: integer().notNull(),
    costUsd: real().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.sessionKey, table.id] }),
    index('responses_by_id').on(table.id, table.endedAt),
  ],
);
