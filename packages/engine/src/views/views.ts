import type { Db } from '@claudeye/db';
import type { ViewSpec } from '@claudeye/evals-runtime';
import { NotFoundError } from '../errors.ts';
import type { Insights } from '../insights/insights.ts';
import type { Row } from '../insights/roster-rows.ts';
import { type Paging, pageOf } from '../page.ts';
import type { Item, Suite } from '../suite.ts';
import { oneAtATime } from '../time.ts';
import { type Cell, keepCells } from './cells.ts';
import { type FillerParts, fillView } from './filler.ts';
import { controlOf, type FilterSetting, testOf } from './filters.ts';
import { keepTables } from './reducer.ts';

interface Parts extends FillerParts {
  readonly db: Db;
  readonly insights: Insights;
  readonly suite: () => Suite;
}

export interface ViewQuery extends Paging {
  readonly view: string;
  readonly filters?: readonly FilterSetting[];
}

const itemsOf = (suite: Suite, view: string, kind: Item['kind']) =>
  suite.items.filter((item) => item.kind === kind && item.view === view);

/** The dashboard views of the evals file. */
export class Views {
  readonly #open = new WeakMap<ViewSpec, ReturnType<typeof openView>>();

  constructor(private readonly parts: Parts) {}

  list(paging: Paging) {
    const suite = this.parts.suite();
    const named = (view: string, kind: Item['kind']) =>
      itemsOf(suite, view, kind).map(({ name, label }) => ({ name, label }));
    return pageOf(suite.views, paging, (page) =>
      page.map(({ name, label }) => ({
        name,
        label,
        filters: named(name, 'filters'),
        aggregates: named(name, 'aggregates'),
      })),
    );
  }

  /** Answers from the results that there are, and enqueues the missing ones. */
  query(query: ViewQuery) {
    return this.#named(query.view).answer(query);
  }

  /** All the matching sessions as they are now, each item made only when it is asked for. */
  all({ view, filters }: Omit<ViewQuery, keyof Paging>) {
    const { roster, matching } = this.#named(view).match(filters);
    const { listItem } = this.parts.insights;
    function* items() {
      for (const { row } of matching) yield listItem(roster, row);
    }
    return { evals: roster.evals.map(({ name }) => name), items: items() };
  }

  #named(view: string) {
    const suite = this.parts.suite();
    const spec = suite.views.find(({ name }) => name === view);
    if (!spec) throw new NotFoundError(`The evals file has no view named ${JSON.stringify(view)}.`);
    const opened = this.#open.get(spec) ?? openView(this.parts, suite, spec);
    this.#open.set(spec, opened);
    return opened;
  }
}

function openView(parts: Parts, suite: Suite, { name, label }: ViewSpec) {
  const { roster: currentRoster, listItem } = parts.insights;
  const filters = itemsOf(suite, name, 'filters');
  const aggregates = itemsOf(suite, name, 'aggregates');
  const items = [...filters, ...aggregates];
  const cellsOf = keepCells(parts.db, items);
  const reducers = aggregates.map((item) => ({ item, tableOf: keepTables(suite, item) }));
  // A scan meets whatever makes this fail, and reports it.
  const fill = oneAtATime(() => fillView(parts, suite, name, items).catch(() => {}));

  function match(settings: readonly FilterSetting[] = []) {
    const tests = settings.map((setting) => {
      const position = filters.findIndex((filter) => filter.name === setting.name);
      if (position < 0)
        throw new NotFoundError(`The view ${name} has no filter named ${JSON.stringify(setting.name)}.`);
      return { position, accepts: testOf(setting) };
    });
    const roster = currentRoster();
    const rows = roster.rows.filter(({ state }) => state !== 'refused');
    const sessions = cellsOf(rows).map((cells, at) => ({ row: rows[at] as Row, cells }));
    const matching = sessions.filter(({ cells }) =>
      tests.every(({ position, accepts }) => accepts(cells[position])),
    );
    return { roster, sessions, matching };
  }

  async function answer(query: ViewQuery) {
    const { roster, sessions, matching } = match(query.filters);

    const present = sessions.filter(({ row }) => row.state === 'present');
    const done = present.filter(({ cells }) => !cells.includes(undefined)).length;
    if (done < present.length || parts.sweeper.outlook().unread > 0) void fill();

    const describe = (item: Item) => {
      const position = items.indexOf(item);
      const errored = sessions.filter(({ cells }) => cells[position]?.error);
      const [first] = errored;
      const error = first?.cells[position]?.error;
      return {
        name: item.name,
        label: item.label,
        /** The newest session on which the filter or `collect` threw, and on how many it did. */
        sessionError: first && error ? { ...error, count: errored.length, ...refOf(first.row) } : null,
      };
    };
    const choice = JSON.stringify(query.filters ?? []);
    const tables = reducers.map(async ({ item, tableOf }) => {
      const position = items.indexOf(item);
      const collected: [Row, Cell][] = [];
      for (const { row, cells } of matching) {
        const cell = cells[position];
        if (cell?.value !== undefined) collected.push([row, cell]);
      }
      return { ...describe(item), sessionCount: collected.length, ...(await tableOf(choice, collected)) };
    });

    return {
      name,
      label,
      /** Sessions for which every filter and collector has run. */
      coverage: { done, total: present.length },
      filters: filters.map((item, position) => ({
        ...describe(item),
        control: controlOf(sessions.map(({ cells }) => cells[position])),
      })),
      ...pageOf(matching, query, (page) =>
        page.map(({ row, cells }) => ({
          ...listItem(roster, row),
          /** In the order of `filters`. */
          filterValues: filters.map((_, position) => scalarOf(cells[position])),
        })),
      ),
      aggregates: await Promise.all(tables),
    };
  }

  return { match, answer };
}

const refOf = ({ projectName, sessionId }: Row) => ({ projectName, sessionId });

const scalarOf = (cell: Cell | undefined) => (typeof cell?.value === 'object' ? null : (cell?.value ?? null));
