import type {
  AggregateDefinition,
  AlertFunction,
  CacheInvalidationFunction,
  ConditionFunction,
  User,
} from '../api.ts';
import type { AlertSpec, ItemSpec, Outline, ViewSpec } from '../manifest.ts';

export interface RegisteredItem {
  readonly spec: ItemSpec;
  /** Its context depends on its kind. */
  readonly fn: (context: never) => unknown;
  readonly condition?: ConditionFunction;
  readonly reduce?: AggregateDefinition['reduce'];
  readonly version?: string | number;
}

/** All that an evals file has registered. */
export interface Registry {
  hasApp: boolean;
  /** True in a worker, where `listen` does nothing. */
  isHosted: boolean;
  readonly items: Map<string, RegisteredItem>;
  readonly alerts: Map<string, { readonly spec: AlertSpec; readonly fn: AlertFunction }>;
  readonly views: Map<string, ViewSpec>;
  readonly users: User[];
  /** What plugins returned. The load waits for those that are async. */
  readonly plugins: unknown[];
  condition?: ConditionFunction;
  queueCondition?: { readonly fn: ConditionFunction; readonly spec: NonNullable<Outline['queueCondition']> };
  cacheInvalidation?: {
    readonly fn: CacheInvalidationFunction;
    readonly spec: NonNullable<Outline['cacheInvalidation']>;
  };
}

const REGISTRY = Symbol.for('claudeye.registry');

/** An evals file exports nothing, so this is where it meets the worker that loads it. */
export function processRegistry(): Registry {
  const scope: typeof globalThis & { [REGISTRY]?: Registry } = globalThis;
  scope[REGISTRY] ??= {
    hasApp: false,
    isHosted: false,
    items: new Map(),
    alerts: new Map(),
    views: new Map(),
    users: [],
    plugins: [],
  };
  return scope[REGISTRY];
}

export const outlineOf = (registry: Registry): Outline => ({
  items: [...registry.items.values()].map((item) => item.spec),
  alerts: [...registry.alerts.values()].map((alert) => alert.spec),
  views: [...registry.views.values()],
  users: registry.users,
  queueCondition: registry.queueCondition?.spec,
  cacheInvalidation: registry.cacheInvalidation?.spec,
});
