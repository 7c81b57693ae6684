import type { Db } from '@claudeye/db';
import { type Paging, pageOf } from '../page.ts';
import type { Presenter } from './list-items.ts';
import type { Roster } from './roster.ts';
import type { Row } from './roster-rows.ts';
import { createSearch } from './search/search.ts';
import { type SessionFilter, type Sort, select, sortRows, verdictTest } from './select.ts';
import { countIgnored, facetsOf, totalsOf } from './totals.ts';

export interface ListQuery extends SessionFilter {
  sort: Sort;
}

export function createSessionLists(db: Db, currentRoster: () => Roster, { listItem }: Presenter) {
  const search = createSearch(db);

  function match(filter: SessionFilter) {
    const roster = currentRoster();
    const hasVerdict = verdictTest(roster, filter);
    const found = search(filter.query);
    const hasText = (row: Row) => !found || (row.state === 'present' && found.finds(row.key));
    return { roster, found, rows: select(roster, filter).filter((row) => hasVerdict(row) && hasText(row)) };
  }

  return {
    list(query: ListQuery & Paging) {
      const { roster, found, rows } = match(query);
      const page = pageOf(sortRows(rows, query.sort), query, (some) =>
        some.map((row) => ({
          ...listItem(roster, row, query.eval),
          snippets: found?.snippets(row.key) ?? [],
        })),
      );
      return { ...page, searchIndex: searchIndexOf(roster) };
    },

    /** The whole list as it is now, each item made only when it is asked for. */
    all(query: ListQuery) {
      const { roster, rows } = match(query);
      function* items() {
        for (const row of sortRows(rows, query.sort)) yield listItem(roster, row, query.eval);
      }
      return { evals: roster.evals.map(({ name }) => name), items: items() };
    },

    totals: (filter: SessionFilter) => totalsOf(match(filter).rows),

    facets: (project?: string) => ({ ...facetsOf(currentRoster(), project), ignored: countIgnored(db) }),
  };
}

/** How many of the sessions that can be searched are in the index as they are now. */
function searchIndexOf({ rows }: Roster) {
  const present = rows.filter(({ state }) => state === 'present');
  return { indexed: present.filter(({ isDigested }) => isDigested).length, total: present.length };
}
