// `«a→b»` is an edit from a to b. All edits are made at once: a root given to `changes` must then have
// another fingerprint, and one given to `stays` the same. `data()` reads a file and `LIMIT` is an
// environment variable; both go from 1 to 2.

const manifest = (name: string, version = '1.0.0', type = 'module') =>
  JSON.stringify({ name, version, type, main: 'index.js' });

export const PACKAGES = {
  'node_modules/client/package.json': manifest('client'),
  'node_modules/client/index.js': `import { Agent } from 'node:http';
    const hidden = new WeakMap(); let count = 0;
    export class Client {
      #id = Math.random(); agent = new Agent(); timer = setTimeout(() => {}, 1e6).unref(); env = process.env;
      ask = () => this.#id;
      constructor(options) { this.options = options; }
    }
    export class Sealed { constructor(n) { hidden.set(this, n); } }
    export const retry = (fn, times) => (...args) => count++ < times && fn(...args);
    export const configure = (n) => { count = n; };
    export const measure = () => count;`,
  'node_modules/old/package.json': manifest('old', '1.0.0', 'commonjs'),
  'node_modules/old/index.js': 'module.exports = function (fn) { return function () { return fn(); }; };',
  'node_modules/bumped/package.json': manifest('bumped', '«1.0.0→1.0.1»'),
  'node_modules/bumped/index.js': 'export const wrap = (n) => () => n;',
};

const HELPERS = 'const A = «1→2», B = 1;';

export const CASES: Record<string, string | Record<string, string>> = {
  'function body': 'changes(() => «1→2»); stays(() => 1);',
  'any value of the root':
    "changes(() => 1, undefined, 'session', «1→'1'»); stays(() => 1, undefined, 'both', 1);",
  constant: 'const A = «1→2», B = 1; changes(() => A); stays(() => B);',
  'shadowed constant': 'const A = «1→2»; stays((A) => A);',
  'code added elsewhere': '«→const more = () => A;» const A = { n: 1 }; «→const alias = A;» stays(() => A);',
  'recursive helper':
    'function a(n) { return n ? b(n - «1→2») : 0; } function b(n) { return a(n); } changes(() => b(1));',
  'member of an object': 'const c = { a: { n: «1→2» }, b: 1 }; changes(() => c?.a.n); stays(() => c.b);',
  'method that reads this':
    'const c = { n: «1→2», a() { return this.n; }, b() {} }; changes(() => c.a()); stays(() => c.b());',
  'named import': {
    main: "import { a, b } from './h.ts'; changes(() => a()); stays(() => b());",
    'h.ts': `${HELPERS} export const a = (): number => A, b = () => B;`,
  },
  'default import': {
    main: "import a from './h.js'; changes(() => a());",
    'h.js': `${HELPERS} export default () => A;`,
  },
  'namespace import': {
    main: "import * as h from './h.js'; changes(() => h.a()); stays(() => h.b());",
    'h.js': `${HELPERS} export const a = () => A, b = () => B;`,
  },
  'CommonJS helper': {
    main: "import h from './h.cjs'; changes(() => h.a()); stays(() => h.b());",
    'h.cjs':
      "const i = require('./i.mjs'); exports.A = i.A; exports.a = () => exports.A; exports.b = () => i.b();",
    'i.mjs': 'export const A = «1→2»; const B = 1; export const b = () => B;',
  },
  'CommonJS file that returns early': {
    main: "import a from './h.cjs'; changes(a);",
    'h.cjs': `${HELPERS} module.exports = () => A; return;`,
  },
  'same text in two files': {
    main: "import a from './a.js'; import b from './b.js'; changes(a); stays(b);",
    'a.js': 'const N = Date.now() - «1→2»; export default () => N;',
    'b.js': 'const N = Date.now() - 1; export default () => N;',
  },
  'JSON import': {
    main: "import c from './c.json'; changes(() => c.a); stays(() => c.b);",
    'c.json': '{"a":«1→2»,"b":1}',
  },
  'import at run time': {
    main: "changes(() => import('./a.js')); stays(() => require('./b.cjs'));",
    'a.js': "export * from './deep.js';",
    'deep.js': 'export const n = «1→2»;',
    'b.cjs': '«→/* a comment */» exports.n = 1;',
  },
  'import at run time by a name from package.json': {
    main: "changes(() => import('#a'));",
    'package.json': '{"imports":{"#a":"./a.js"}}',
    'a.js': 'export const n = «1→2»;',
  },
  'import assertion': {
    main: "import c from './c.json' assert { type: 'json' }; changes(() => c.a); stays(() => c.b);",
    'c.json': '{"a":«1→2»,"b":1}',
  },
  'arrow in a method of many': `class A { constructor(n) { this.n = n; } check() { return () => this.n; } }
    const other = new A(0); changes(new A(data()).check());`,
  'factory argument': 'const max = (n) => () => n; changes(max(«1→2»)); stays(max(1));',
  'bound argument': 'const max = (n) => n; changes(max.bind(null, «1→2»)); stays(max.bind(null, 1));',
  'lexical arguments': 'function max() { return () => arguments[0]; } changes(max(data())); stays(max(1));',
  loop: 'for (const [to, n] of [[changes, «1→2»], [stays, 1]]) to(() => n);',
  'inherited method': `class A { n() { return «1→2»; } } class B extends A {} class C {}
    const b = new B(), c = new C(); changes(() => b.n()); stays(() => c);`,
  'private field': `class A { #n; constructor(n) { this.#n = n; } n() { return this.#n; } } class B extends A {}
    const a = new B(data()), b = new B(1); changes(() => a.n()); stays(() => b.n());`,
  'private static field': 'class A { static #n = data(); static n() { return A.#n; } } changes(() => A.n());',
  'arrow field':
    'class A { constructor(n) { this.n = n; } check = () => this.n; } changes(new A(data()).check); stays(new A(1).check);',
  'arrow in a method': 'class A { n = data(); register() { changes(() => this.n); } } new A().register();',
  getter: `const A = «1→2»; const a = { get n() { process.exit(A); } }, b = { get n() { process.exit(1); } };
    changes(() => a.n); stays(() => b.n);`,
  proxy: `const traps = new Proxy({}, { get: () => process.exit(1) });
    const a = new Proxy({ n: data() }, traps), b = new Proxy(() => {}, traps), gone = Proxy.revocable({}, {});
    gone.revoke(); changes(() => a.n); stays(() => [b(), gone.proxy]);`,
  cycle: 'const a = { n: data() }, b = { n: 1 }; a.self = a; b.self = b; changes(() => a); stays(() => b);',
  regex: 'const a = /a/«g→i», b = /a/g; changes(() => a.test()); stays(() => b.test());',
  Map: "const a = new Map([['k', data()]]), b = new Map([['k', 1]]); changes(() => a.get()); stays(() => b.get());",
  Set: 'const a = new Set([data()]); changes(() => a.has(1));',
  Date: 'const a = new Date(data()); changes(() => a);',
  URL: "const a = new URL('file:///' + data()); changes(() => a.href);",
  bytes: 'const a = Buffer.from([data()]), b = Buffer.from([1]); changes(() => a); stays(() => b);',
  'key order': 'const a = «{ x: 1, y: 1 }→{ y: 1, x: 1 }»; changes(() => Object.keys(a));',
  'data file': 'const n = data(); changes(() => n);',
  'environment variable':
    'const n = process.env.LIMIT, key = process.env.SECRET; changes(() => n); stays(() => key);',
  'the whole environment': 'const { env } = process; stays(() => env);',
  'top-level push': 'const list = []; list.push(«1→2»); changes(() => list.includes(1));',
  'patched class of its own': 'class A {} A.prototype.limit = () => «1→2»; stays(() => 1);',
  'global variable':
    'globalThis.MAX = data(); changes(() => MAX); stays(() => [setTimeout, performance, Math]);',
  'zod schema': `import { z } from 'zod';
    const a = z.object({ n: z.number().max(data()) }), b = z.object({ n: z.number().max(1) });
    changes(() => a.safeParse()); stays(() => b.safeParse());`,
  'zod schema as an argument': `import { z } from 'zod'; const A = «1→2», matches = (schema) => () => schema.parse();
    changes(matches(z.string().refine((s) => s > A))); stays(matches(z.array(z.string().email().min(1))));`,
  'wrapped by a package': `import { retry } from 'client'; const A = «1→2»;
    changes(retry(() => A, 3)); stays(retry(() => 1, 3));`,
  'wrapped by a CommonJS package':
    "import once from 'old'; changes(once(() => «1→2»)); stays(once(() => 1));",
  'wrapped by Node':
    "import { promisify } from 'node:util'; changes(promisify(() => «1→2»)); stays(promisify(() => 1));",
  'built-in check':
    "import { stuckLoop } from 'claudeye/checks'; changes(stuckLoop({ repeats: «5→6» })); stays(stuckLoop({ repeats: 5 }));",
  'package version':
    "import { wrap } from 'bumped'; import old from 'old'; changes(() => wrap()); stays(() => old());",
  "version of a closure's package": "import { wrap } from 'bumped'; changes(wrap(1));",
  'package set-up':
    "import { configure, measure } from 'client'; configure(«1→2»); changes(() => measure());",
  'state that a package hides':
    "import { Sealed } from 'client'; const a = new Sealed(«1→2»); changes(() => a);",
  client: `import { Client } from 'client'; const a = new Client({ n: data() }), b = new Client({ n: 1 });
    const judge = (client, n) => () => [client.ask(), n];
    changes(() => a.ask()); stays(judge(b, 1)); void judge(b, «1→2»); add('', judge(b, «1→2»));`,
  'unsteady values': `import { randomUUID } from 'node:crypto';
    const t = Date.now(), at = new Date(), minute = Math.floor(t / 6e4), id = randomUUID(), { pid } = process;
    const byId = { [id]: 1 }, elapsed = Math.round(performance.now()), clock = { now: Date.now, Date };
    stays(() => [t, at, minute, id, pid, byId, elapsed, clock]); «→void 0;»`,
  memo: `const memo = new Map(), weak = new WeakMap(); let lazy;
    const get = (k) => { weak.set(k, 1); memo.set(k, 1); lazy ??= k; }; stays(() => get());`,
  'own location': `const here = [import.meta.url, import.meta.dirname, new URL('..', import.meta.url)];
    stays(() => [here, __dirname, __filename]);`,
  'behind a time':
    'const DAYS = «1→2», cutoff = Date.now() - DAYS * 864e5, t = Date.now(); changes(() => cutoff); stays(() => t);',
  'data behind a time':
    'const days = data(), ago = () => Date.now() - days, cutoff = ago(); changes(() => cutoff);',
  'behind an imported time': {
    main: "import { a } from './h.js'; import * as h from './h.js'; changes(() => a); stays(() => h.b);",
    'h.js': "export { a, b } from './i.js';",
    'i.js': `${HELPERS} export const a = Date.now() - A, b = Date.now() - B;`,
  },
  'behind an assigned time':
    'let t; if («true→false») t = Date.now(); else t = Date.now() - 1; changes(() => t);',
  'behind a time set by another file': {
    main: "import { c, check } from './h.js'; c.t = Date.now() - «1→2»; changes(check);",
    'h.js': 'export const c = {}, check = () => c.t;',
  },
  'behind a time in a factory': `const since = (t) => () => t, a = since(Date.now() - «1→2»); changes(a);
    function plugin() { const t = Date.now(); stays(() => t); } plugin();`,
  'beside a time': 'const c = { limit: data(), startedAt: Date.now() }; changes(() => c);',
  'beside a time in a table': `const n = data(), rows = Array.from({ length: 999 }, (_, i) => ({ at: Date.now(), i }));
    rows[500].i = data(); changes(() => rows);`,
  'opaque value': `const a = new Intl.NumberFormat('«en→de»'), b = Promise.resolve(1);
    changes(() => a.format()); stays(() => b);`,
  promise: 'const A = «1→2», a = (async () => A)(); changes(() => a);',
};
