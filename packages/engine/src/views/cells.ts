import { type Db, results } from '@claudeye/db';
import type { FlatRecord, Scalar } from '@claudeye/evals-runtime';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { among, type Row } from '../insights/roster-rows.ts';
import { returnOf, stackOf } from '../results/run-results.ts';
import type { Item } from '../suite.ts';

/** A filter's or a collector's result for one session. A skip has neither a value nor an error. */
export interface Cell {
  readonly value?: Scalar | FlatRecord;
  readonly error?: { readonly message: string; readonly stack: string | null };
}

/** By the item's position in its view. Undefined where it has not run. */
export type Cells = readonly (Cell | undefined)[];

/**
 * The results of one view's items, parsed once. The roster makes a new row for a session whenever
 * anything about it is written, so a row that is known here is known rightly.
 */
export function keepCells(db: Db, items: readonly Item[]): (rows: readonly Row[]) => Cells[] {
  const known = new WeakMap<Row, Cells>();
  const positions = new Map(
    items.flatMap(({ key, archiveKey }, position) =>
      [key, archiveKey].map((key) => [key, position] as const),
    ),
  );

  function read(rows: readonly Row[]): void {
    const { sessionKey, itemKey, outcome, message, detail } = results;
    const cells = new Map(
      rows.map((row) => [row.key, Array<Cell | undefined>(items.length).fill(undefined)]),
    );
    const found = db
      .select({ sessionKey, itemKey, outcome, message, detail })
      .from(results)
      .where(
        and(
          among(sessionKey, [...cells.keys()]),
          inArray(sql`+${itemKey}`, [...positions.keys()]),
          eq(results.current, 1),
        ),
      )
      .values() as [number, number, typeof results.$inferSelect.outcome, string | null, string | null][];
    for (const [sessionKey, itemKey, outcome, message, detail] of found) {
      const [own, position] = [cells.get(sessionKey), positions.get(itemKey)];
      if (!own || position === undefined) continue;
      own[position] =
        outcome === 'error'
          ? { error: { message: message ?? '', stack: stackOf({ outcome, detail }) ?? null } }
          : { value: returnOf({ outcome, detail }) };
    }
    for (const row of rows) known.set(row, cells.get(row.key) ?? []);
  }

  return (rows) => {
    const unknown = rows.filter((row) => !known.has(row));
    if (unknown.length > 0) read(unknown);
    return rows.map((row) => known.get(row) ?? []);
  };
}
