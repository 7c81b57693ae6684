import { createMemo, Show } from 'solid-js';
import { ErrorDetail } from '../../components/error-detail.tsx';
import { Pagination } from '../../components/pagination.tsx';
import { Panel } from '../../components/panel.tsx';
import { type Column, Table } from '../../components/table.tsx';
import { plural } from '../../lib/format.ts';
import { pageNumber } from '../../lib/url-state.ts';
import { SessionError } from './session-error.tsx';
import { formatValue, type Value, type View } from './view.ts';
import type { ViewState } from './view-state.ts';

const PAGE_SIZE = 15;

/** Rows as lists of cells, since a column may have any name, even one that objects or stores keep for themselves. */
export function tabulate({ rows, ...aggregate }: View['aggregates'][number]) {
  const cellsOf = (row: (typeof rows)[number]) =>
    aggregate.columns.map((column): Value => (Object.hasOwn(row, column) ? row[column] : null));
  return { ...aggregate, rows: rows.map(cellsOf) };
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** An empty cell comes last in either direction. */
function compare(a: Value, b: Value, direction: number) {
  if (a == null || b == null) return Number(a == null) - Number(b == null);
  return (
    direction *
    (typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b)))
  );
}

const hundredths = new Intl.NumberFormat('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** Fractions share two decimal places, so that they line up, unless that would turn one into zero. */
function columnFormat(values: Value[]) {
  const fractions = values.map(Number).filter((value) => value % 1);
  const linesUp = fractions.length > 0 && fractions.every((value) => Math.abs(value) >= 0.01);
  return (value: Value) =>
    linesUp && typeof value === 'number' ? hundredths.format(value) : formatValue(value);
}

export function AggregateTable(props: { aggregate: ReturnType<typeof tabulate>; state: ViewState }) {
  const read = (field: 'sort' | 'order' | 'page') => props.state.read(field, props.aggregate.name);
  const change = (fields: Parameters<ViewState['change']>[1]) =>
    props.state.change(props.aggregate.name, fields);
  const order = () => (read('order') === 'ascending' ? 'ascending' : 'descending');
  const page = () => pageNumber(read('page') ?? '');

  const rows = createMemo(() => {
    const by = props.aggregate.columns.indexOf(read('sort') ?? '');
    const direction = order() === 'ascending' ? 1 : -1;
    return by < 0
      ? props.aggregate.rows
      : props.aggregate.rows.toSorted((a, b) => compare(a[by], b[by], direction));
  });

  const columns = createMemo(() =>
    props.aggregate.columns.map((header, position): Column<Value[]> => {
      const numeric = props.aggregate.rows.every((row) => typeof (row[position] ?? 0) === 'number');
      const format = numeric ? columnFormat(props.aggregate.rows.map((row) => row[position])) : formatValue;
      const sorted = read('sort') === header ? order() : undefined;
      const ascends = sorted ? sorted === 'descending' : !numeric;
      return {
        header,
        numeric,
        sorted,
        onSort: () => change({ sort: header, order: ascends ? 'ascending' : undefined, page: undefined }),
        cell: (row) => (
          <div class={numeric ? '' : 'max-w-120 truncate'} title={String(row[position] ?? '')}>
            {format(row[position])}
          </div>
        ),
      };
    }),
  );

  return (
    <Panel title={props.aggregate.label} note={`From ${plural(props.aggregate.sessionCount, 'session')}`}>
      <SessionError error={props.aggregate.sessionError} subject="collect" class="border-b px-4 py-3" />
      <Show when={props.aggregate.error}>
        {(error) => (
          <div class="px-4 py-3">
            <p class="text-muted text-xs">reduce threw.</p>
            <ErrorDetail message={error().message} stack={error().stack} open />
          </div>
        )}
      </Show>
      <Show
        when={rows().length > 0}
        fallback={props.aggregate.error ? null : <p class="px-4 py-6 text-center text-faint">No rows</p>}
      >
        <Table
          label={props.aggregate.label}
          columns={columns()}
          rows={rows().slice((page() - 1) * PAGE_SIZE, page() * PAGE_SIZE)}
        />
        <Pagination
          page={page()}
          pageSize={PAGE_SIZE}
          total={rows().length}
          onChange={(to) => change({ page: to })}
        />
      </Show>
    </Panel>
  );
}
