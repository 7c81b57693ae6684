import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { createWorkbench, writeFiles } from './testing/workbench.ts';

const bench = await createWorkbench();
afterAll(bench.remove);

const IMPORT = "import { add } from 'claudeye';";
const REQUIRE = "const { add } = require('claudeye');";

/** The first file is the evals file. */
async function load(files) {
  const folder = bench.folder(files);
  const file = join(folder, Object.keys(files)[0]);
  return { folder, file, ...(await bench.run({ file, task: 'call' })) };
}

const EVERY_KIND = {
  'esm.js': "export default 'esm';",
  'cjs.js': "exports.cjs = 'cjs';",
  'm.mjs': "export const m = 'm';",
  'c.cjs': "module.exports = require('./passed-on');",
  'passed-on.js': "exports.c = 'c';",
  'typed.ts': "enum Kind { T = 't' }\nexport const t: string = Kind.T;",
  'mt.mts': "export const mt: string = 'mt';",
  'ct.cts': "const ct: string = 'ct';\nexport = ct;",
  'dir/index.ts': "export { default as dir } from '../data.json';",
  'data.json': '\uFEFF{ "limit": 5 }',
  'node_modules/dep/package.json': '{ "name": "dep", "version": "1.0.0" }',
  'node_modules/dep/index.js': "module.exports = require('claudeye/client').createClient();",
  'node_modules/claudeye/index.js': "throw new Error('another claudeye');",
};
const EVERY_VALUE = ['esm', 'cjs', 'm', 'c', 't', 'mt', 'ct', { limit: 5 }, 5, 'client', 'function'];

const BY_IMPORT = `${IMPORT}
  import esm from './esm'; import { cjs } from './cjs.js'; import { m } from './m.mjs';
  import { c } from './c.cjs'; import { t } from './typed.js'; import { mt } from './mt'; import ct from './ct.cts';
  import { dir } from './dir'; import data from './data.json' with { type: 'json' };
  import dep from 'dep'; import { stuckLoop } from 'claudeye/checks';
  add('all', await [esm, cjs, m, c, t, mt, ct, dir, data.limit, dep, typeof stuckLoop]);`;

const BY_REQUIRE = `${REQUIRE}
  add('all', [require('./esm').default, require('./cjs').cjs, require('./m.mjs').m, require('./c.cjs').c,
    require('./typed').t, require('./mt.mts').mt, require('./ct'), require('./dir').dir,
    require('./data').limit, require('dep'), typeof require('claudeye/checks').stuckLoop]);`;

describe.concurrent('loading', () => {
  test.each([
    ['evals.js', 'commonjs', BY_IMPORT],
    ['evals.mjs', undefined, BY_IMPORT],
    ['evals.ts', 'module', `${BY_IMPORT}\nimport { type Gone } from './gone';`],
    ['evals.js', 'module', BY_REQUIRE],
    ['evals.cjs', undefined, BY_REQUIRE],
  ])(
    '%s in a package of type %s takes every kind of file, and replays without them',
    async (name, type, code) => {
      const files = {
        [name]: code,
        ...EVERY_KIND,
        ...(type && { 'package.json': JSON.stringify({ type }) }),
      };
      const { folder, file, results, snapshot, error, stderr } = await load(files);
      expect({ error, results, stderr }).toEqual({ results: { all: EVERY_VALUE }, stderr: '' });
      const written = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((one) =>
        one.isFile(),
      );
      expect(written).toHaveLength(Object.keys(files).length);

      const local = Object.keys(files).filter((path) => !/node_modules|package/.test(path));
      expect(
        Object.keys(snapshot.modules)
          .map((path) => relative(folder, path))
          .sort(),
      ).toEqual(local.sort());
      for (const path of local) rmSync(join(folder, path));
      writeFiles(folder, { 'esm.js': 'broken (', 'mt.js': "export const mt = 'a nearer match';" });
      expect(await bench.run({ file, snapshot, task: 'call' })).toEqual({ snapshot, results, stderr: '' });
    },
  );

  test.each([
    [
      'a BOM, a shebang, CRLF and odd paths',
      {
        'прое кт #1 100%/é?.mjs': `\uFEFF#!/usr/bin/env node\r\n${IMPORT}\r\nimport a from './a#%.cjs';\r\nimport b from './b%20b.ts';\r\nadd('it', a + b);`,
        'прое кт #1 100%/a#%.cjs': '#!/usr/bin/env node\r\nmodule.exports = 1; // no line end',
        'прое кт #1 100%/b b.ts': '#!/usr/bin/env node\nexport default 2 as number',
      },
      3,
    ],
    [
      'CommonJS names in an ES module',
      {
        'evals.mjs': `${IMPORT} import { own } from './own.mjs';
          add('it', () => [require('./own.mjs').own, own, __filename.slice(__dirname.length), typeof module]);`,
        'own.mjs': `import { dirname } from 'node:path';
          const __dirname = dirname(import.meta.filename);
          export const own = __dirname === import.meta.dirname;`,
      },
      [true, true, '/evals.mjs', 'undefined'],
    ],
    [
      'one instance of a CommonJS file, run in import order, that requires claudeye first',
      {
        'evals.mjs': `import './first.mjs'; import state from './state.cjs'; ${IMPORT}
          import manifest from 'dep/package.json';
          add('it', [state.seen, state === require('./state.cjs'), manifest.name]);`,
        'first.mjs': 'globalThis.first = true;',
        'state.cjs': `${REQUIRE} exports.seen = globalThis.first;`,
        'node_modules/dep/package.json': '{ "name": "dep" }',
      },
      [true, true, 'dep'],
    ],
    [
      'functions verbatim',
      { 'evals.js': `${IMPORT} add('it', String(( a ) => /* b */ __dirname));` },
      '( a ) => /* b */ __dirname',
    ],
    [
      'an evals file inside node_modules, with package imports',
      {
        'node_modules/shared/evals.ts': `${IMPORT} import n from '#n'; add('it', n as number);`,
        'node_modules/shared/package.json': '{ "imports": { "#n": "./n.ts" } }',
        'node_modules/shared/n.ts': 'export default 7 as number;',
      },
      7,
    ],
  ])('%s', async (_, files, it) => {
    const { results, error } = await load(files);
    expect({ error, results }).toEqual({ results: { it } });
  });

  test('files that are imported only at run time are pinned at load', async () => {
    const { folder, file, snapshot } = await load({
      'evals.mjs': `${IMPORT} add('it', async () => [(await import('./late')).n, require('./later.cjs'),
        (await import('./comp' + 'uted.mjs')).n]);`,
      'late.ts': "export { n } from './deep.js';",
      'deep.js': 'export const n = 1;',
      'later.cjs': 'module.exports = 1;',
      'computed.mjs': 'export const n = 1;',
    });
    rmSync(join(folder, 'late.ts'));
    writeFiles(folder, { 'deep.js': '(', 'later.cjs': '(', 'computed.mjs': 'export const n = 2;' });
    expect((await bench.run({ file, snapshot, task: 'call' })).results).toEqual({ it: [1, 1, 2] });
  });

  test('a linked evals file finds its imports beside its real path', async () => {
    const folder = bench.folder({ 'a/evals.js': `${REQUIRE} add('it', require('./n'));`, 'a/n.json': '4' });
    symlinkSync(join(folder, 'a/evals.js'), join(folder, 'link.js'));
    expect((await bench.run({ file: join(folder, 'link.js'), task: 'call' })).results).toEqual({ it: 4 });
  });

  test("a stack shows the user's frames alone, on their true lines", async () => {
    const { folder, results } = await load({
      'é v.ts': `import { add, call } from 'claudeye';\ninterface A {\n  a: 1;\n}\nadd('it', () => call(fail));\nimport { fail } from './h.cjs';`,
      'h.cjs': "\nexports.fail = function fail() { [1].map(() => require('node:path').join(1)); };",
    });
    const places = results.it
      .split('\n')
      .slice(1)
      .map((frame) => /(\/.*):\d+\)?$/.exec(frame)[1]);
    expect(places).toEqual([`${folder}/h.cjs:2`, `${folder}/h.cjs:2`, `${folder}/é v.ts:5`]);
  });
});

describe.concurrent('a failed load names file and line', () => {
  const helper = (name, code) => ({ 'evals.mjs': `import './${name}';`, [name]: code });
  test.each([
    [{ 'e v.js': `${IMPORT}\n\nconst a = ;` }, /^e v\.js:3: SyntaxError: Unexpected token/],
    [{ 'e.cjs': '\nconst a = ;' }, /^e\.cjs:2: SyntaxError: Unexpected token/],
    [{ 'e.cjs': '\nfoo(() => {' }, /^e\.cjs:2: SyntaxError/],
    [helper('h.js', 'export const a = 1;\nexport const a = 2;'), /^h\.js:2: SyntaxError: .*'a'/],
    [helper('h.ts', 'export {};\n\nlet a: = 1;'), /^h\.ts:3: SyntaxError: Unexpected token/],
    [
      { 'e.mjs': "import { a } from './h.ts';\na();", 'h.ts': '\nexport const a: = 1;' },
      /^h\.ts:2: SyntaxError/,
    ],
    [{ 'e.cjs': "require('./h.mjs');", 'h.mjs': '\nexport const a = ;' }, /^h\.mjs:2: SyntaxError/],
    [helper('h.json', '{\n"a": 1,\n}'), /^h\.json:3: SyntaxError/],
    [helper('h.json', '{\n"a": 1,\n"b": oops\n}'), /^h\.json:3: SyntaxError/],
    [helper('h.mjs', "// './gone'\nimport './gone';"), /^h\.mjs:2: Cannot find module '\.\/gone'$/],
    [helper('h.cjs', "\nrequire('gone');"), /^h\.cjs:2: Cannot find module 'gone'$/],
    [helper('h.mjs', "\nimport { gone } from 'claudeye';"), /^h\.mjs:2: .*export named 'gone'/],
    [helper('h.ts', "type A = 1;\nawait 1;\nthrow new Error('two\\nlines');"), /^h\.ts:3: two lines$/],
    [{ 'e.mjs': "throw 'text';" }, /^e\.mjs:1: Threw 'text'$/],
  ])('%j', async (files, message) => {
    const { folder, error, files: seen } = await load(files);
    expect(error.replace(`${folder}/`, '')).toMatch(message);
    expect(seen).toEqual(expect.arrayContaining(Object.keys(files).map((name) => join(folder, name))));
  });

  test('a missing import is among the files to watch', async () => {
    const { folder, files } = await load({ 'evals.mjs': "import './next';" });
    expect(files).toContain(join(folder, 'next.ts'));
  });

  test('a file that is not there', async () => {
    const file = join(bench.folder({}), 'gone.js');
    const { error } = await bench.run({ file, task: 'call' });
    expect(error).toBe(`${file}: Cannot read the evals file: there is no such file`);
  });
});
