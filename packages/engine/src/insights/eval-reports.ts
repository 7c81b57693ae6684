import type { Db } from '@claudeye/db';
import { type Paging, pageOf } from '../page.ts';
import { compare, type Grouping } from './compare.ts';
import { groupByMessage } from './failures.ts';
import type { Presenter } from './list-items.ts';
import { type Period, splitByPeriod } from './periods.ts';
import type { Roster } from './roster.ts';
import type { Row } from './roster-rows.ts';
import { findEval, type Selection, select } from './select.ts';
import { addVerdict, groupBy, noCounts, withRate } from './tally.ts';
import { loadedVerdicts, verdictsOfVersion } from './version-verdicts.ts';

interface EvalQuery extends Selection {
  name: string;
}

interface FailureQuery extends EvalQuery, Paging {
  verdict: 'fail' | 'error';
  /** How many sessions to give of each group. */
  examples: number;
}

export function createEvalReports(db: Db, currentRoster: () => Roster, { heading, grounds }: Presenter) {
  function open(query: EvalQuery) {
    const roster = currentRoster();
    return { roster, rows: select(roster, query), ...findEval(roster, query.name) };
  }

  return {
    /** In the order of the evals file. */
    list(query: Selection & Paging) {
      const roster = currentRoster();
      const rows = select(roster, query);
      const periods = splitByPeriod(rows);
      return pageOf([...roster.evals.entries()], query, (page) =>
        page.map(([position, { name, scope }]) => ({ name, scope, ...summarise(position, periods) })),
      );
    },

    trend(query: EvalQuery & { period?: Period }) {
      const { rows, item, position } = open(query);
      return {
        name: item.name,
        scope: item.scope,
        ...summarise(position, splitByPeriod(rows, query.period)),
      };
    },

    failures(query: FailureQuery) {
      const { roster, rows, item } = open(query);
      return pageOf(groupByMessage(db, rows, item, query.verdict), query, (page) =>
        page.map(({ members, ...group }) => ({
          ...group,
          sessionCount: members.length,
          examples: members.slice(0, query.examples).map(({ row, source }) => ({
            ...heading(roster, row),
            ...grounds(row, item, query.verdict, source),
          })),
        })),
      );
    },

    /** The sessions that this version of the eval and the one before it judge differently, newest first. */
    flips(query: EvalQuery & Paging) {
      const { roster, rows, item, position } = open(query);
      const { previousKey } = item;
      const before = previousKey === null ? () => null : verdictsOfVersion(db, previousKey);
      const after = loadedVerdicts(db, { item, position });
      const flips = [];
      let comparedCount = 0;
      let waitingCount = 0;
      for (const row of rows) {
        const [from, to] = [before(row), after(row)];
        if (from && !to && row.state === 'present') waitingCount++;
        if (from && to) comparedCount++;
        if (from && to && from !== to) flips.push({ row, from, to });
      }
      const previous = { key: previousKey ?? item.key, archiveKey: previousKey ?? item.key };
      return {
        ...pageOf(flips, query, (page) =>
          page.map(({ row, from, to }) => ({
            ...heading(roster, row),
            from: { verdict: from, ...grounds(row, previous, from) },
            to: { verdict: to, ...grounds(row, item, to) },
          })),
        ),
        wasEdited: previousKey !== null,
        /** Sessions that both versions have graded, and those that only the earlier has so far. */
        comparedCount,
        waitingCount,
        changes: [...groupBy(flips, ({ from, to }) => from + to).values()]
          .map((same) => ({ from: same[0].from, to: same[0].to, count: same.length }))
          .sort((a, b) => b.count - a.count),
      };
    },

    compare(query: EvalQuery & Grouping) {
      const { roster, rows, item, position } = open(query);
      return { name: item.name, ...compare(roster, rows, loadedVerdicts(db, { item, position }), query) };
    },
  };
}

function summarise(position: number, { period, buckets, undated }: ReturnType<typeof splitByPeriod>) {
  const counts = noCounts();
  let graded = 0;
  let ungraded = 0;
  function addUp(rows: readonly Row[]) {
    const own = noCounts();
    for (const { verdicts, state } of rows) {
      const verdict = verdicts[position];
      addVerdict(own, verdict);
      addVerdict(counts, verdict);
      if (verdict) graded++;
      // A deleted or refused session will never be graded, so it is not waiting to be.
      else if (state === 'present') ungraded++;
    }
    return withRate(own);
  }
  const points = buckets.map(({ start, rows }) => ({ start, ...addUp(rows) }));
  addUp(undated);
  const coverage = graded + ungraded === 0 ? null : graded / (graded + ungraded);
  return { ...withRate(counts), ungraded, coverage, period, points };
}
