import { getTableColumns, getTableName, type InferSelectModel, is, Param, Placeholder } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Db } from './open.ts';

// Drizzle's prepared statements cost more per row than SQLite does. On the paths that run once per
// result, drizzle writes the SQL and gives the types, and the driver runs it directly.

type Values = Record<string, string | number | null>;

interface Query {
  toSQL(): { sql: string; params: unknown[] };
}

function compile(db: Db, query: Query) {
  const { sql, params } = query.toSQL();
  const readers = params
    .map((param) => (is(param, Param) ? param.value : param))
    .map((slot) => (is(slot, Placeholder) ? (values: Values) => values[slot.name] : () => slot));
  return {
    statement: db.$client.prepare(sql),
    bind: (values: Values) => readers.map((read) => read(values)),
  };
}

/** A query that returns rows. Each field must be a column under its own name, or be aliased to it. */
export function prepareRead<Q extends Query & { all(): unknown[] }>(db: Db, query: Q) {
  const { statement, bind } = compile(db, query);
  const names = statement.columns().map(({ name }) => name);
  const blank: Values = Object.fromEntries(names.map((name) => [name, null]));
  // The driver takes twice as long over an object as over an array.
  const toRow = (cells: Values[string][]) => {
    const row = { ...blank };
    for (let at = 0; at < names.length; at++) row[names[at] as string] = cells[at] ?? null;
    return row;
  };
  const raw = statement.raw();
  return (values: Values = {}) =>
    (raw.all(...bind(values)) as Values[string][][]).map(toRow) as ReturnType<Q['all']>;
}

export function prepareWrite(db: Db, query: Query) {
  const { statement, bind } = compile(db, query);
  return (values: Values = {}) => statement.run(...bind(values)).changes;
}

type Row<T extends SQLiteTable> = Omit<InferSelectModel<T>, 'key'> & { key?: number };

/** Writes a whole row, replacing any that it collides with, and returns its key. */
export function preparePut<T extends SQLiteTable>(db: Db, table: T): (row: Row<T>) => number {
  const names = Object.keys(getTableColumns(table));
  const columns = names.map((name) => `"${name}"`);
  const statement = db.$client.prepare(
    `replace into "${getTableName(table)}" (${columns}) values (${names.map(() => '?')})`,
  );
  return (row) => Number(statement.run(...names.map((name) => row[name as keyof Row<T>])).lastInsertRowid);
}
