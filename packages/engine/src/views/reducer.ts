import type { FlatRecord } from '@claudeye/evals-runtime';
import { LRUCache } from 'lru-cache';
import type { Row } from '../insights/roster-rows.ts';
import { returnOf, stackOf } from '../results/run-results.ts';
import type { Item, Suite } from '../suite.ts';
import type { Cell } from './cells.ts';

export interface Table {
  readonly columns: string[];
  readonly rows: FlatRecord[];
  /** What `reduce` threw. */
  readonly error: NonNullable<Cell['error']> | null;
}

type Collected = readonly (readonly [Row, Cell])[];

/** Runs an aggregate's `reduce`, but not again for the same cells. `choice` names the filter settings. */
export function keepTables(
  suite: Suite,
  item: Item,
): (choice: string, collected: Collected) => Promise<Table> {
  const tables = new LRUCache<string, { collected: Collected; table: Promise<Table> }>({ max: 10 });

  async function reduce(collected: Collected): Promise<Table> {
    if (collected.length === 0) return { columns: [], rows: [], error: null };
    const sessions = collected.map(
      ([{ projectName, sessionId }, { value }]) => [projectName, sessionId, value as FlatRecord] as const,
    );
    const code = { declaredAt: item.declaredAt };
    const [result] = await suite.runtime.hooks.runAll([
      { code, task: { type: 'reduce', item: item.index, sessions } },
    ]);
    if (result?.outcome === 'error') {
      return {
        columns: [],
        rows: [],
        error: { message: result.message ?? '', stack: stackOf(result) ?? null },
      };
    }
    const rows = (result && returnOf<FlatRecord[]>(result)) ?? [];
    return { columns: [...new Set(rows.flatMap(Object.keys))], rows, error: null };
  }

  return (choice, collected) => {
    const kept = tables.get(choice);
    const isSame =
      kept?.collected.length === collected.length &&
      collected.every(([, cell], at) => cell === kept.collected[at]?.[1]);
    if (kept && isSame) return kept.table;
    const table = reduce(collected);
    tables.set(choice, { collected, table });
    return table;
  };
}
