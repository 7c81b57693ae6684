import type { Db } from '@claudeye/db';
import { type Paging, pageOf } from '../page.ts';
import type { Suite } from '../suite.ts';
import { createEvalReports } from './eval-reports.ts';
import { createPresenter } from './list-items.ts';
import { keepRoster } from './roster.ts';
import { createSessionLists } from './session-lists.ts';
import { listProjects, type ProjectSort } from './totals.ts';

export type Insights = ReturnType<typeof createInsights>;

/** Every question that spans sessions. It reads stored results, and runs nothing. */
export function createInsights({ db, suite }: { db: Db; suite: () => Suite }) {
  const roster = keepRoster(db, suite);
  const presenter = createPresenter(db);
  return {
    roster,
    listItem: presenter.listItem,
    sessions: createSessionLists(db, roster, presenter),
    evals: createEvalReports(db, roster, presenter),
    projects: {
      list: (query: Paging & { sort: ProjectSort }) =>
        pageOf(listProjects(roster(), query.sort), query, (page) => page),
    },
  };
}
