import { type Db, prepareRead, results, sessions } from '@claudeye/db';
import type { Evidence } from '@claudeye/transcripts';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { Item } from '../suite.ts';
import type { Roster } from './roster.ts';
import type { Row } from './roster-rows.ts';
import { overallVerdict } from './select.ts';
import type { Verdict } from './tally.ts';

const { placeholder } = sql;

/** Lists quote the start of a message. The session's page has all of it. */
export const shortMessage = sql<string | null>`substr(${results.message}, 1, 500)`.as('message');

export type Presenter = ReturnType<typeof createPresenter>;

/** Reads what a list shows of its page's few sessions, and the roster does not hold. */
export function createPresenter(db: Db) {
  const { sessionId, title, note, startedAt, turnCount } = sessions;
  const readSession = prepareRead(
    db,
    db
      .select({ sessionId, title, note, startedAt, turnCount })
      .from(sessions)
      .where(eq(sessions.key, placeholder('key'))),
  );
  const readResults = prepareRead(
    db,
    db
      .select({
        source: results.source,
        message: shortMessage,
        evidence: sql<string | null>`${results.detail} -> '$.evidence[0]'`.as('evidence'),
      })
      .from(results)
      .where(
        and(
          eq(results.sessionKey, placeholder('sessionKey')),
          eq(results.revision, placeholder('revision')),
          inArray(sql`+${results.itemKey}`, [placeholder('key'), placeholder('archiveKey')]),
          eq(results.outcome, placeholder('verdict')),
        ),
      )
      .orderBy(desc(results.current), desc(eq(results.source, 'session'))),
  );

  /** The session's name and what tells it from others. */
  function heading({ projects }: Roster, row: Row) {
    const [session] = readSession({ key: row.key });
    // Rows of `sessions` are never deleted.
    if (!session) throw new Error(`The cache has lost session ${row.key}.`);
    const { projectName, state, cwd, model, gitBranch, version, endedAt, costUsd, toolCallCount } = row;
    const projectLabel = projects.get(projectName)?.label ?? projectName;
    return {
      projectName,
      ...session,
      projectLabel,
      state,
      cwd,
      model,
      gitBranch,
      version,
      endedAt,
      costUsd,
      toolCallCount,
    };
  }

  /** Why an eval gave a session this verdict: its message, and the first place that it cites. */
  function grounds(
    row: Row,
    { key, archiveKey }: Pick<Item, 'key' | 'archiveKey'>,
    verdict: Verdict,
    source?: string,
  ) {
    const found = readResults({ sessionKey: row.key, revision: row.revision, key, archiveKey, verdict });
    const result = found.find((one) => source === undefined || one.source === source);
    const evidence: Evidence | null = JSON.parse(result?.evidence ?? 'null');
    return { source: result?.source ?? 'session', message: result?.message ?? null, evidence };
  }

  /** `failure` is that of the `preferred` eval if it failed, and else of the first that did. */
  function listItem(roster: Roster, row: Row, preferred?: string) {
    const failed = roster.evals.filter((_, position) => row.verdicts[position] === 'fail');
    const first = failed.find(({ name }) => name === preferred) ?? failed[0];
    return {
      ...heading(roster, row),
      verdict: overallVerdict(row),
      /** One for each eval, in the order of the evals file. Null where it has not been graded. */
      verdicts: roster.evals.map(({ name }, position) => ({ name, outcome: row.verdicts[position] ?? null })),
      failure: first ? { name: first.name, ...grounds(row, first, 'fail') } : null,
    };
  }

  return { heading, grounds, listItem };
}

export type SessionListItem = ReturnType<Presenter['listItem']>;
