import { inspect } from 'node:util';

/** Has `console.log` show the values, and not `[Getter/Setter]`. */
const SHOWS_VALUES = {
  value(this: object) {
    return { ...this };
  },
};

/**
 * Returns a function that gives an object fields which load on first touch. They are its own, so that
 * `{ ...object }` works. All objects share the accessors: V8 puts those of a literal straight in the old
 * generation, from where they would keep every transcript alive until a full collection.
 */
export function lazyFields<State, Fields extends object>(
  loaders: { [Name in keyof Fields]: (state: State) => Fields[Name] },
) {
  const HIDDEN = Symbol('lazy fields');
  type Holder = { readonly [HIDDEN]: { readonly state: State; readonly values: Record<string, unknown> } };
  const accessors = Object.entries<(state: State) => unknown>(loaders).map(([name, load]) => ({
    name,
    descriptor: {
      enumerable: true,
      configurable: true,
      get(this: Holder) {
        const { state, values } = this[HIDDEN];
        if (!(name in values)) values[name] = load(state);
        return values[name];
      },
      set(this: Holder, value: unknown) {
        this[HIDDEN].values[name] = value;
      },
    },
  }));
  return <Target extends object>(target: Target, state: State) => {
    Object.defineProperty(target, HIDDEN, { value: { state, values: {} } });
    Object.defineProperty(target, inspect.custom, SHOWS_VALUES);
    for (const { name, descriptor } of accessors) Object.defineProperty(target, name, descriptor);
    return target as Target & Fields;
  };
}
