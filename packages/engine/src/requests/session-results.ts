import type { ResultStore, Slot, StoredResult } from '@claudeye/cache';
import { slotOf } from '@claudeye/cache';
import type { Queue } from '@claudeye/queue';
import type { Grader } from '../grading/grader.ts';
import { GRADED, type Job } from '../grading/grading.ts';
import { stackOf, toActionResult, toEnrichResult, toEvalResult } from '../results/run-results.ts';
import { summarize } from '../results/summarize.ts';
import { type Wanted, wantedOf } from '../results/wanted.ts';
import type { SessionVersion } from '../sessions/pinned.ts';
import type { Item, Suite } from '../suite.ts';

interface Parts {
  readonly store: ResultStore;
  readonly grader: Grader;
  readonly queue: Queue<Job>;
}

export const groupOf = (item: Item) => (item.kind === 'actions' ? `action ${item.name}` : GRADED);

/** A session's summaries, and the state of each of its evals, enrichments and actions. */
export function describeResults(
  { store, grader, queue }: Parts,
  suite: Suite,
  session: SessionVersion & { isDeleted?: boolean },
  fresh?: ReadonlySet<Slot>,
) {
  const stored = session.isDeleted ? fromArchive(suite, store.read(session)) : store.read(session);

  const stateOf = ({ item, slot }: Wanted) => {
    const grading = grader.inProgress(groupOf(item), session.key);
    const job = grading?.session.revision === session.revision ? grading.jobs.get(slot) : undefined;
    if (job) return queue.ticketOf(job)?.startedAt === undefined ? ('queued' as const) : ('running' as const);
    return stored.has(slot) ? ('finished' as const) : ('idle' as const);
  };

  const describe = (wanted: Wanted) => {
    const { item, source, slot } = wanted;
    const row = stored.get(slot);
    const cached = !fresh?.has(slot);
    const common = {
      name: item.name,
      source,
      /** `idle`: it has no valid result and no job. One that runs again keeps its result meanwhile. */
      state: stateOf(wanted),
      outcome: row?.outcome ?? null,
      reason: row?.reason ?? null,
      ranAt: row?.ranAt ?? null,
      /** An eval's message, the reason for a skip, or an error's message. */
      message: row?.message ?? null,
      stack: (row && stackOf(row)) ?? null,
    };
    const as = <Kind extends string, Result>(
      kind: Kind,
      convert: (name: string, row: StoredResult, cached: boolean) => Result,
    ) => ({
      kind,
      ...common,
      result: row ? convert(item.name, row, cached) : null,
    });
    if (item.kind === 'evals') return as('evals', toEvalResult);
    return item.kind === 'enrichments' ? as('enrichments', toEnrichResult) : as('actions', toActionResult);
  };

  const { report, isComplete } = summarize(suite, session, stored, fresh);
  const shown = suite.items.filter(
    (item) => item.view === '' && item.kind !== 'filters' && item.kind !== 'aggregates',
  );
  return { ...report, isComplete, items: wantedOf(shown, session).map(describe) };
}

export type SessionResults = ReturnType<typeof describeResults>;

function fromArchive(suite: Suite, stored: Map<Slot, StoredResult>): Map<Slot, StoredResult> {
  const keys = new Map(suite.items.map(({ archiveKey, key }) => [archiveKey, key]));
  return new Map(
    [...stored.values()].flatMap((row) => {
      const key = keys.get(row.itemKey);
      return key === undefined ? [] : [[slotOf(key, row.source), row]];
    }),
  );
}
