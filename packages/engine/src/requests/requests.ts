import type { ResultStore, SessionIndex, SessionRow } from '@claudeye/cache';
import { slotOf } from '@claudeye/cache';
import type { Queue } from '@claudeye/queue';
import type { SessionRef, Source } from '@claudeye/transcripts';
import { NotFoundError, RefusedError } from '../errors.ts';
import type { Grader } from '../grading/grader.ts';
import type { Grading, Job } from '../grading/grading.ts';
import type { Hooks } from '../grading/hooks.ts';
import { type Demand, gradeDemand } from '../grading/planner.ts';
import { type ActionRunResult, toActionResult } from '../results/run-results.ts';
import { wantedOf } from '../results/wanted.ts';
import type { Catalog } from '../sessions/catalog.ts';
import type { Indexer } from '../sessions/indexer.ts';
import { nameOf, type Pinned } from '../sessions/pinned.ts';
import type { Item, Suite } from '../suite.ts';
import { describeResults, groupOf, type SessionResults } from './session-results.ts';

/** How often a request starts over because the session or the evals file changed under it. */
const MAX_ROUNDS = 20;

interface Parts {
  readonly index: SessionIndex;
  readonly store: ResultStore;
  readonly catalog: Catalog;
  readonly indexer: Indexer;
  readonly grader: Grader;
  readonly hooks: Hooks;
  readonly queue: Queue<Job>;
  readonly suite: () => Suite;
}

type DemandFor = (suite: Suite, session: Pinned) => Demand | Promise<Demand>;

interface Graded {
  readonly suite: Suite;
  readonly session: Pinned;
  readonly grading: Grading | undefined;
}

export interface RerunOptions {
  /** Without it, all the session's evals and enrichments. */
  readonly item?: { readonly kind: 'evals' | 'enrichments'; readonly name: string };
  /** Without it, every source of the item. */
  readonly source?: Source;
  readonly wait?: boolean;
}

/** What a person or a script asks of one session. It all runs at high priority. */
export class Requests {
  constructor(private readonly parts: Parts) {}

  /** Runs no user code. */
  async get(ref: SessionRef): Promise<SessionResults> {
    return this.#describeRow((await this.parts.catalog.current(ref)).row);
  }

  /** What opening a session does. With `wait`, resolves when its results are in. */
  async ensure(ref: SessionRef, { wait }: { wait?: boolean } = {}): Promise<SessionResults> {
    const { row } = await this.parts.catalog.current(ref);
    if (row.state === 'deleted') return this.#describeRow(row);
    const askedAt = Date.now();
    return this.#respond(ref, wait, async (suite, session) => {
      const discarded = await this.parts.hooks.discarded(suite, [session], askedAt);
      const slots = new Set(discarded.map(({ slot }) => slot));
      return { ...gradeDemand(suite), force: ({ slot }) => (slots.has(slot) ? 'hook' : undefined) };
    });
  }

  rerun(ref: SessionRef, { item, source, wait }: RerunOptions = {}): Promise<SessionResults> {
    return this.#respond(ref, wait, (suite, session) =>
      item
        ? { ...demandOne(findItem(suite, item), session, source), force: () => 'request' }
        : { ...gradeDemand(suite), startsOver: true },
    );
  }

  /** Grades the session first, since the action is handed its results. */
  async runAction(
    ref: SessionRef,
    { name, source = 'session', rerun }: { name: string; source?: Source; rerun?: boolean },
  ): Promise<ActionRunResult> {
    const actionOf = (suite: Suite) => findItem(suite, { kind: 'actions', name });
    actionOf(this.parts.suite());
    const { suite, session, grading } = await this.grade(ref, async (suite, session) => {
      const action = actionOf(suite);
      const demand = demandOne(action, session, source);
      const graded = await this.grade(ref, gradeDemand);
      if (graded.grading?.wasCut)
        throw new RefusedError(`The grading that ${name} was waiting for was cancelled.`);
      return {
        ...demand,
        retriesErrors: true,
        force: () => (rerun || !action.cache ? 'request' : undefined),
      };
    });
    const fresh = grading?.actionResults?.findLast((result) => result.source === source);
    const row =
      fresh ??
      (grading?.wasCut ? undefined : this.parts.store.read(session).get(slotOf(actionOf(suite).key, source)));
    if (!row) throw new RefusedError(`The action ${name} was stopped before it finished.`);
    return toActionResult(name, row, !fresh);
  }

  /** Meets a demand on the session as it is now, starting over if it or the evals file changes meanwhile. */
  async grade(ref: SessionRef, demandFor: DemandFor, onEnqueued?: (graded: Graded) => void): Promise<Graded> {
    const { catalog, index, grader } = this.parts;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const session = await catalog.pin(ref);
      const suite = this.parts.suite();
      const demand = await demandFor(suite, session);
      if (suite !== this.parts.suite() || !index.isCurrent(session)) continue;
      const [grading] = grader.request(suite, [session], demand, 'high');
      const graded = { suite, session, grading };
      onEnqueued?.(graded);
      const ending = await grading?.ended;
      if (!grading || ending === 'stopped') return graded;
      const isOurs = grading.suite === suite && grading.session.revision === session.revision;
      // An action that has begun is never started again.
      if (isOurs && (ending === 'finished' || (grading.hasStarted && demand.items[0]?.kind === 'actions')))
        return graded;
    }
    throw new RefusedError(`${nameOf(ref)} keeps changing while it is being graded.`);
  }

  /** Without `wait` it answers once the jobs are enqueued, and the request carries on by itself. */
  #respond(ref: SessionRef, wait: boolean | undefined, demandFor: DemandFor): Promise<SessionResults> {
    return new Promise((resolve, reject) => {
      const respond = ({ suite, session, grading }: Graded) =>
        resolve(describeResults(this.parts, suite, session, grading?.fresh));
      this.grade(ref, demandFor, wait ? undefined : respond)
        .then((graded) => wait && respond(graded))
        .catch(reject);
    });
  }

  #describeRow(row: SessionRow): SessionResults {
    const session = {
      ...row,
      // A refused session's files are not those that its results were about.
      revision: row.state === 'refused' ? -1 : row.revision,
      subagents: this.parts.indexer.subagentsOf(row),
      isDeleted: row.state === 'deleted',
    };
    return describeResults(this.parts, this.parts.suite(), session);
  }
}

function findItem(suite: Suite, { kind, name }: Pick<Item, 'kind' | 'name'>): Item {
  const item = suite.items.find((item) => item.kind === kind && item.name === name);
  if (!item)
    throw new NotFoundError(`The evals file has no ${kind.slice(0, -1)} named ${JSON.stringify(name)}.`);
  return item;
}

function demandOne(item: Item, session: Pinned, source: Source | undefined): Demand {
  const only = (wanted: { source: Source }) => source === undefined || wanted.source === source;
  if (source !== undefined && !wantedOf([item], session).some(only)) {
    throw new NotFoundError(`${item.name} does not run on the source ${source} of ${nameOf(session)}.`);
  }
  return { group: groupOf(item), items: [item], only };
}
