import { createHash } from 'node:crypto';
import type { Slot, StoredResult } from '@claudeye/cache';
import { type Inputs, inputsOf, type Scalar } from '@claudeye/evals-runtime';
import type { SessionVersion } from '../sessions/pinned.ts';
import type { Item, Suite } from '../suite.ts';
import { returnOf } from './run-results.ts';
import { summarize } from './summarize.ts';
import { wantedOf } from './wanted.ts';

type Stored = ReadonlyMap<Slot, StoredResult>;

export const takesInputs = ({ kind }: Item) => kind === 'actions' || kind === 'aggregates';

/** The results to hand to an action or an aggregate. */
export function inputsFor(item: Item, suite: Suite, session: SessionVersion, stored: Stored): Inputs {
  const { report, isComplete } = summarize(suite, session, stored);
  const filters = inputsOf(item, suite.items).flatMap(({ kind, key, name }) => {
    const row = kind === 'filters' ? stored.get(key) : undefined;
    const value = row && returnOf<Scalar>(row);
    return value === undefined ? [] : [[name, value] as const];
  });
  // A collector would count a skip's `pass: false` as a failure, and an error's empty data as data.
  const isAction = item.kind === 'actions';
  return {
    evals: report.evalSummary?.results.filter(({ skipped }) => isAction || !skipped) ?? [],
    enrichments:
      report.enrichSummary?.results.filter(({ skipped, error }) => isAction || !(skipped || error)) ?? [],
    filters,
    isGraded: isComplete,
  };
}

/** Changes when one of those results does, but not when it merely runs again. */
export function inputsHashOf(item: Item, suite: Suite, session: SessionVersion, stored: Stored): string {
  const lines = wantedOf(inputsOf(item, suite.items), session).map(({ slot }) => {
    const row = stored.get(slot);
    return JSON.stringify([slot, row?.outcome, row?.score, row?.message, row?.detail]);
  });
  return createHash('sha256').update(lines.sort().join('\n')).digest('base64').slice(0, 16);
}
