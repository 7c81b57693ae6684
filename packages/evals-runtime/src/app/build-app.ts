import type {
  ActionOptions,
  ClaudeyeApp,
  ItemOptions,
  ListenOptions,
  View,
  ViewBuilder,
  ViewItemOptions,
} from '../api.ts';
import type { ItemKind } from '../manifest.ts';
import { checkArguments } from './arguments.ts';
import { processRegistry, type RegisteredItem } from './registry.ts';

const METHODS = {
  evals: 'eval',
  enrichments: 'enrich',
  actions: 'action',
  filters: 'filter',
  aggregates: 'aggregate',
};

const ITEM_OPTIONS = [
  'condition',
  'scope',
  'subagentType',
  'timeoutMs',
  'retries',
  'version',
  'cache',
  'label',
];

/** The stack of the call that is registering something, for errors that have no stack of their own. */
const here = () => new Error().stack ?? '';

/** The object behind `createApp`. `serve` starts the server for a file that is run with `node`. */
export function buildApp(
  serve: (port: number | undefined, options: ListenOptions) => Promise<void>,
): ClaudeyeApp {
  const registry = processRegistry();
  registry.hasApp = true;

  function addItem(
    { kind, view = '', name }: { kind: ItemKind; view?: string; name: string },
    code: Pick<RegisteredItem, 'fn' | 'reduce'>,
    options: ItemOptions & ActionOptions & ViewItemOptions = {},
  ): ClaudeyeApp {
    const functions =
      kind === 'aggregates' ? { collect: code.fn, reduce: code.reduce } : { function: code.fn };
    const call = `${METHODS[kind]}(${JSON.stringify(name) ?? ''})`;
    checkArguments(call, { name, ...functions }, options);
    for (const option of Object.keys(options).filter((option) => !ITEM_OPTIONS.includes(option))) {
      console.warn(`warning: ${call} ignores the option ${option}. It knows ${ITEM_OPTIONS.join(', ')}.`);
    }
    const { label = name, scope = 'session', subagentType, condition, version } = options;
    const spec = {
      ...{ kind, view, name, label, scope, subagentType },
      timeoutMs: options.timeoutMs && Math.min(options.timeoutMs, Number.MAX_SAFE_INTEGER),
      // An action runs once per request, whatever happens to it.
      retries: kind === 'actions' ? 0 : (options.retries ?? 0),
      cache: kind !== 'actions' || (options.cache ?? true),
      declaredAt: here(),
    };
    registry.items.set(JSON.stringify([kind, view, name]), { ...code, spec, condition, version });
    return app;
  }

  function viewBuilder<Next>(view: string, next: () => Next): ViewBuilder<Next> {
    const add = (
      kind: ItemKind,
      name: string,
      code: Pick<RegisteredItem, 'fn' | 'reduce'>,
      options?: ViewItemOptions,
    ) => {
      addItem({ kind, view, name }, code, { label: options?.label, condition: options?.condition });
      if (!registry.views.has(view)) registry.views.set(view, { name: view, label: 'Default' });
      return next();
    };
    return {
      filter: (name, fn, options) => add('filters', name, { fn }, options),
      aggregate: (name, code, options) =>
        add('aggregates', name, { fn: code?.collect, reduce: code?.reduce }, options),
    };
  }

  const app: ClaudeyeApp = {
    eval: (name, fn, options) => addItem({ kind: 'evals', name }, { fn }, options),
    enrich: (name, fn, options) => addItem({ kind: 'enrichments', name }, { fn }, options),
    action: (name, fn, options) => addItem({ kind: 'actions', name }, { fn }, options),
    alert(name, fn, { suppressOnRecompute = true, retries = 0 } = {}) {
      checkArguments(`alert(${JSON.stringify(name)})`, { name, function: fn, suppressOnRecompute, retries });
      registry.alerts.set(name, { fn, spec: { name, suppressOnRecompute, retries, declaredAt: here() } });
      return app;
    },
    condition(fn) {
      checkArguments('condition()', { function: fn });
      registry.condition = fn;
      return app;
    },
    queueCondition(fn, { cacheable = false } = {}) {
      checkArguments('queueCondition()', { function: fn, cacheable });
      registry.queueCondition = { fn, spec: { cacheable, declaredAt: here() } };
      return app;
    },
    cacheInvalidation(fn) {
      checkArguments('cacheInvalidation()', { function: fn });
      registry.cacheInvalidation = { fn, spec: { declaredAt: here() } };
      return app;
    },
    auth(options) {
      checkArguments('auth()', { users: options?.users });
      for (const { username, password } of options.users) {
        checkArguments('auth()', { username, password });
        registry.users.push({ username, password });
      }
      return app;
    },
    use(...plugins) {
      for (const plugin of plugins) {
        checkArguments('use()', { plugin });
        const returned: unknown = plugin(app);
        if (typeof returned === 'function') {
          throw new TypeError(`${plugin.name} makes a plugin. Call it: use(${plugin.name}()).`);
        }
        registry.plugins.push(returned);
      }
      return app;
    },
    listen(port, options = {}) {
      return Object.assign(registry.isHosted ? Promise.resolve() : serve(port, options), app);
    },
    dashboard: {
      ...viewBuilder('default', () => app),
      view(name, { label = registry.views.get(name)?.label ?? name } = {}) {
        checkArguments('dashboard.view()', { name, label });
        registry.views.set(name, { name, label });
        const view: View = viewBuilder(name, () => view);
        return view;
      },
    },
  };
  return app;
}
