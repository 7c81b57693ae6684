import type { ResultStore, Slot } from '@claudeye/cache';
import type { Queue } from '@claudeye/queue';
import type { AlertLedger } from '../alerts/ledger.ts';
import type { Budget, Grader } from '../grading/grader.ts';
import type { Grading, Job } from '../grading/grading.ts';
import type { Discarded, Hooks } from '../grading/hooks.ts';
import { type Demand, plan } from '../grading/planner.ts';
import { wantedOf } from '../results/wanted.ts';
import type { Indexer } from '../sessions/indexer.ts';
import { isIndexed, type Pinned, type Sighting } from '../sessions/pinned.ts';
import type { Suite } from '../suite.ts';
import { createPacer } from '../time.ts';
import { readAhead } from './read-ahead.ts';

interface Parts {
  readonly store: ResultStore;
  readonly ledger: AlertLedger;
  readonly indexer: Indexer;
  readonly grader: Grader;
  readonly hooks: Hooks;
  readonly queue: Queue<Job>;
  readonly suite: () => Suite;
}

export interface Sweep {
  readonly suite: Suite;
  readonly demand: Demand;
  /** New jobs; 0 only brings the index up to date. */
  readonly maxJobs?: number;
  /** Sessions that this refuses are indexed and no more. */
  readonly accepts?: (session: Pinned) => boolean;
  readonly asksQueueCondition?: boolean;
  readonly asksCacheInvalidation?: boolean;
  /** Hears of each sighting, with what it turned out to be. */
  readonly onSeen?: (sighting: Sighting, pinned: Pinned | 'changed' | 'no session') => void;
  readonly onGrading?: (grading: Grading) => void;
  /** The missing results of all the sessions seen so far are in the queue. */
  readonly onMissingEnqueued?: () => void;
}

/** Goes over many sessions: indexes them, and enqueues what they lack at low priority. */
export class Sweeper {
  readonly #underWay = new Set<{ unread: number; jobsEach: number; budget: Budget }>();

  constructor(private readonly parts: Parts) {}

  get isSweeping(): boolean {
    return this.#underWay.size > 0;
  }

  /** Sessions still to be read, and about how many jobs they will bring. */
  outlook(): { unread: number; jobs: number } {
    const outlook = { unread: 0, jobs: 0 };
    for (const { unread, jobsEach, budget } of this.#underWay) {
      outlook.unread += unread;
      outlook.jobs += Math.max(0, Math.min(budget.jobs, unread * jobsEach));
    }
    return outlook;
  }

  /** Sweeps that are under way carry on with the index alone. */
  stopEnqueuing(): void {
    for (const { budget } of this.#underWay) budget.jobs = 0;
  }

  /** Resolves once the work is enqueued: with false if the evals file was reloaded before that. */
  async run(sightings: readonly Sighting[], sweep: Sweep): Promise<boolean> {
    const budget = { jobs: sweep.maxJobs ?? Infinity };
    const unread = sightings.filter((sighting) => !isIndexed(sighting)).length;
    const state = { unread, jobsEach: sweep.demand.items.length, budget };
    this.#underWay.add(state);
    try {
      const mayHaveWork = this.#suspicion(sweep, budget);
      const needsAll = sweep.onSeen || (sweep.asksCacheInvalidation && sweep.suite.cacheInvalidation);
      const relevant = needsAll ? sightings : sightings.filter((one) => !isIndexed(one) || mayHaveWork(one));
      const discarded: Discarded[][] = [];
      const startedAt = Date.now();
      const pace = createPacer();
      const laneFor = () => (budget.jobs > 0 ? sweep.suite.runtime.items : undefined);

      for await (const chunk of readAhead(this.parts, relevant, laneFor)) {
        const accepted: Pinned[] = [];
        const candidates: Pinned[] = [];
        for (const [position, sighting] of chunk.sightings.entries()) {
          const session = chunk.pinned[position] ?? 'changed';
          if (!isIndexed(sighting)) state.unread--;
          sweep.onSeen?.(sighting, session);
          if (typeof session === 'string' || sweep.accepts?.(session) === false) continue;
          accepted.push(session);
          if (mayHaveWork(sighting)) candidates.push(session);
        }
        if (!(await this.#request(candidates, sweep, sweep.demand, budget))) return false;
        sweep.onMissingEnqueued?.();
        if (sweep.asksCacheInvalidation && budget.jobs > 0) {
          discarded.push(await this.parts.hooks.discarded(sweep.suite, accepted, startedAt));
        }
        await pace();
      }
      return await this.#rerun(discarded.flat(), sweep, budget);
    } finally {
      this.#underWay.delete(state);
      this.parts.queue.wake();
    }
  }

  /** Two queries that spare nearly every session a plan of its own. */
  #suspicion({ suite, demand, maxJobs }: Sweep, budget: Budget) {
    const keys = demand.items.map((item) => item.key);
    const valid =
      maxJobs === 0 ? undefined : this.parts.store.countValid(keys, { withErrors: !demand.retriesErrors });
    const debtors = this.parts.ledger.debtors(suite);
    const wantedWithoutAgents = wantedOf(demand.items, { subagents: [] }).length;
    const hasAgentItems = demand.items.some(({ scope }) => scope !== 'session');
    return (sighting: Sighting) => {
      const { known } = sighting;
      if (known && debtors.has(known.key)) return true;
      if (budget.jobs <= 0) return false;
      if (!known || !isIndexed(sighting)) return true;
      const wanted = hasAgentItems
        ? wantedOf(demand.items, { subagents: this.parts.indexer.subagentsOf(known) }).length
        : wantedWithoutAgents;
      return (valid?.get(known.key) ?? 0) < wanted;
    };
  }

  async #request(sessions: Pinned[], sweep: Sweep, demand: Demand, budget: Budget): Promise<boolean> {
    const { store, ledger, hooks, grader } = this.parts;
    const { suite } = sweep;
    let allowed = sessions;
    if (sweep.asksQueueCondition && suite.queueCondition && budget.jobs > 0) {
      const withWork = new Set(
        sessions.filter((session) => plan(store, ledger, suite, session, demand).length > 0),
      );
      const admitted = new Set(await hooks.admitted(suite, [...withWork]));
      allowed = sessions.filter((session) => admitted.has(session) || !withWork.has(session));
    }
    if (this.parts.suite() !== suite) return false;
    for (const grading of grader.request(suite, allowed, demand, 'low', budget)) {
      if (grading) sweep.onGrading?.(grading);
    }
    return true;
  }

  /** Oldest result first, so that under a cap every one gets its turn. */
  async #rerun(discarded: Discarded[], sweep: Sweep, budget: Budget): Promise<boolean> {
    const pace = createPacer();
    discarded.sort((a, b) => a.ranAt - b.ranAt);
    for (let start = 0; start < discarded.length && budget.jobs > 0; ) {
      const slots = new Map<Pinned, Map<Slot, number>>();
      const end = start + Math.min(budget.jobs, 1000);
      for (const { session, slot, ranAt } of discarded.slice(start, end)) {
        slots.set(session, (slots.get(session) ?? new Map()).set(slot, ranAt));
      }
      start = end;
      // A retry or an opening may have replaced the result that the hook was asked about.
      const only: Demand['only'] = ({ slot }, session) => {
        const ranAt = slots.get(session)?.get(slot);
        return ranAt !== undefined && ranAt === this.parts.store.read(session).get(slot)?.ranAt;
      };
      const demand: Demand = { ...sweep.demand, only, force: () => 'hook' };
      if (!(await this.#request([...slots.keys()], sweep, demand, budget))) return false;
      await pace();
    }
    return true;
  }
}
