import { inspect } from 'node:util';

// Checked by hand: every worker loads this, and a schema library would add to each one's start-up.

type Rule = readonly [expected: string, accepts: (value: unknown) => boolean];

const aFunction: Rule = ['a function', (value) => typeof value === 'function'];
const aString: Rule = ['a string', (value) => typeof value === 'string'];
const aBoolean: Rule = ['true or false', (value) => typeof value === 'boolean'];
const isFilled = (value: unknown) => typeof value === 'string' && value !== '';

const RULES = {
  name: aString,
  function: aFunction,
  collect: aFunction,
  reduce: aFunction,
  plugin: aFunction,
  condition: aFunction,
  label: aString,
  subagentType: aString,
  cache: aBoolean,
  cacheable: aBoolean,
  suppressOnRecompute: aBoolean,
  scope: [
    "'session', 'subagent' or 'both'",
    (value) => ['session', 'subagent', 'both'].some((s) => s === value),
  ],
  timeoutMs: ['a number above 0', (value) => typeof value === 'number' && value > 0],
  retries: ['a whole number', (value) => Number.isInteger(value) && Number(value) >= 0],
  version: ['a string or a number', (value) => typeof value === 'string' || typeof value === 'number'],
  users: ['a list', Array.isArray],
  username: ['a string without a colon', (value) => isFilled(value) && !String(value).includes(':')],
  password: ['a string that is not empty', isFilled],
} satisfies Record<string, Rule>;

type Values = Partial<Record<keyof typeof RULES, unknown>>;

/** Throws unless every `required` value, and every `optional` one that is set, is of its kind. */
export function checkArguments(call: string, required: Values, optional: Values = {}): void {
  for (const [name, [expected, accepts]] of Object.entries(RULES) as [keyof Values, Rule][]) {
    const value = name in required ? required[name] : optional[name];
    if ((name in required || value !== undefined) && !accepts(value)) {
      const given = name === 'password' ? typeof value : inspect(value, { depth: 0, maxStringLength: 40 });
      throw new TypeError(`${call}: ${name} must be ${expected}, not ${given}.`);
    }
  }
}
