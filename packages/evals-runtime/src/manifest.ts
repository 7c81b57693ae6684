import type { Scope, User } from './api.ts';

export type ItemKind = 'evals' | 'enrichments' | 'actions' | 'filters' | 'aggregates';

interface Declared {
  /** The stack frames that registered it: where to point when it hangs or crashes. */
  readonly declaredAt: string;
}

/** An item without its code. */
export interface ItemSpec extends Declared {
  readonly kind: ItemKind;
  /** The view of a filter or aggregate; empty otherwise. */
  readonly view: string;
  readonly name: string;
  readonly label: string;
  readonly scope: Scope;
  readonly subagentType?: string;
  readonly timeoutMs?: number;
  readonly retries: number;
  readonly cache: boolean;
}

export interface AlertSpec extends Declared {
  readonly name: string;
  readonly suppressOnRecompute: boolean;
  readonly retries: number;
}

export interface ViewSpec {
  readonly name: string;
  readonly label: string;
}

/** What an evals file registers, as plain data that can leave the process which ran it. */
export interface Outline {
  readonly items: readonly ItemSpec[];
  readonly alerts: readonly AlertSpec[];
  readonly views: readonly ViewSpec[];
  readonly users: readonly User[];
  readonly queueCondition?: Declared & { readonly cacheable: boolean };
  readonly cacheInvalidation?: Declared;
}

export interface ManifestItem extends ItemSpec {
  /** Its position in the evals file, by which a task names it. */
  readonly index: number;
  readonly fingerprint: string;
}

/** An outline with the fingerprints of its code. */
export interface Manifest extends Outline {
  readonly items: readonly ManifestItem[];
  readonly queueCondition?: Outline['queueCondition'] & { readonly fingerprint: string };
}

/** Evals and enrichments: what a grading runs, and what alerts wait for. */
export const isGraded = ({ kind }: { kind: ItemKind }) => kind === 'evals' || kind === 'enrichments';

/** The items whose results are handed to `item`. */
export function inputsOf<T extends ItemSpec>(item: ItemSpec, all: readonly T[]): T[] {
  if (item.kind !== 'actions' && item.kind !== 'aggregates') return [];
  return all.filter((other) => isGraded(other) || (other.kind === 'filters' && other.view === item.view));
}
