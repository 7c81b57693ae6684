import { appendFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { createWorkbench, writeFiles } from '../loader/testing/workbench.ts';
import { settleFingerprints } from './settle.ts';
import { CASES, PACKAGES } from './testing/cases.ts';

const bench = await createWorkbench();
afterAll(bench.remove);

async function read(folder, env) {
  const file = join(folder, 'evals.mjs');
  const first = await bench.run({ file, task: 'read' }, env);
  expect(first.error).toBeUndefined();
  const probe = (await bench.run({ file, snapshot: first.snapshot, task: 'probe' }, env)).reading;
  const settle = ({ names, reading }) => {
    const fingerprints = settleFingerprints(reading, probe);
    return Object.fromEntries(names.map((name, i) => [name, fingerprints[i]]));
  };
  const again = async () => settle(await bench.run({ file, snapshot: first.snapshot, task: 'read' }, env));
  return { fingerprints: settle(first), reading: first.reading, again };
}

const project = (code, files = {}) =>
  bench.folder({ 'evals.mjs': `import { add } from 'claudeye';\n${code}`, ...files });

/** Every case lives in a folder of its own in one project, so that all of them cost a few processes. */
function allCases(edited, preamble = '') {
  const pick = (text) => text.replace(/«(.*?)→(.*?)»/gs, edited ? '$2' : '$1');
  const files = Object.fromEntries(Object.entries(PACKAGES).map(([path, text]) => [path, pick(text)]));
  const imports = Object.entries(CASES).map(([name, sources], i) => {
    const { main, ...others } = typeof sources === 'string' ? { main: sources } : sources;
    const head = `import { add } from 'claudeye'; import { readFileSync } from 'node:fs';
      const data = () => JSON.parse(readFileSync(new URL('data.json', import.meta.url)));
      const named = (role) => (...values) => add(${JSON.stringify(name)} + role, ...values);
      const changes = named(': changes'), stays = named(': stays');`;
    const all = { 'data.json': '«1→2»', ...others, 'main.mjs': `${head}\n${main}` };
    for (const [path, text] of Object.entries(all)) {
      files[`${i}/${path}`] = (/\.(json)$/.test(path) ? '' : preamble) + pick(text);
    }
    return `import './${i}/main.mjs';`;
  });
  const folder = project(imports.join('\n'), files);
  symlinkSync(
    dirname(createRequire(import.meta.url).resolve('zod/package.json')),
    join(folder, 'node_modules/zod'),
  );
  return read(folder, { LIMIT: edited ? '2' : '1', SECRET: 'hunter2' });
}

describe('fingerprints', async () => {
  const [before, after] = await Promise.all([allCases(false), allCases(true)]);

  test.each(Object.keys(CASES))('%s', (name) => {
    const roots = Object.keys(before.fingerprints).filter((root) => root.startsWith(`${name}: `));
    const found = roots.map((root) =>
      before.fingerprints[root] === after.fingerprints[root] ? 'stays' : 'changes',
    );
    expect(roots).not.toEqual([]);
    expect(found.map((role) => `${name}: ${role}`)).toEqual(roots);
  });

  test('a later load of the same snapshot agrees, against the same probe', async () => {
    expect(await before.again()).toEqual(before.fingerprints);
  });

  test('comments and another folder change nothing', async () => {
    const moved = await allCases(false, '// A comment\r\n\r\n/* and another */ ');
    expect(moved.fingerprints).toEqual(before.fingerprints);
  });

  test('a reading holds no captured text', () => {
    expect(JSON.stringify(before.reading)).toMatch(
      /^([[\]{},:\d]|true|"(nodes|roots|leaves|edges|opaque|origin|[\w+/]{16})")+$/,
    );
  });
});

describe.concurrent('each in a project of its own', () => {
  // These fall back on all the files, which any other case's edit would change.
  test.each([
    ['an unsteady argument', "add('it', since(Date.now() - DAYS));", 'export const DAYS = «1→2»;'],
    [
      'an unsteady argument from the environment',
      "add('it', since(Date.now() - DAYS));",
      'export const DAYS = +process.env.DAYS;',
    ],
    ['an opaque argument', "add('it', since(new Intl.NumberFormat('«en→de»')));", 'export const DAYS = 1;'],
    [
      'the `this` of an object',
      "add('it', { n: «1→2», make() { return () => this.n; } }.make());",
      'export const DAYS = 1;',
    ],
    [
      'the `this` of a package',
      "import { Client } from 'client'; add('it', new Client({ n: «1→2» }).ask);",
      'export const DAYS = 1;',
    ],
  ])('%s', async (_, code, days) => {
    const [before, after] = await Promise.all(
      ['$1', '$2'].map((side, i) => {
        const pick = (text) => text.replace(/«(.*?)→(.*?)»/g, side);
        const main = `import { DAYS } from './days.js'; const since = (t) => () => t; ${pick(code)}`;
        return read(project(main, { ...PACKAGES, 'days.js': pick(days) }), { DAYS: String(i) });
      }),
    );
    expect(after.fingerprints.it).not.toBe(before.fingerprints.it);
  });

  test('a data file that changes under a snapshot shows against the old probe', async () => {
    const folder = project(
      `import { readFileSync } from 'node:fs';
      const config = { limit: readFileSync(import.meta.dirname + '/limit', 'utf8'), startedAt: Date.now() };
      add('it', () => config);`,
      { limit: '1' },
    );
    const { fingerprints, again } = await read(folder);
    writeFiles(folder, { limit: '2' });
    expect(await again()).not.toEqual(fingerprints);
  });

  test("an edit to Claudeye's own checks counts", async () => {
    const other = await createWorkbench();
    appendFileSync(join(other.distDir, 'checks.js'), '// another release');
    const folder = project(`import { stuckLoop } from 'claudeye/checks';
      add('made', stuckLoop({})); add('called', () => stuckLoop({})); add('neither', () => 1);`);
    const [before, after] = await Promise.all(
      [bench, other].map(async ({ run }) => {
        const { reading } = await run({ file: join(folder, 'evals.mjs'), task: 'read' });
        return settleFingerprints(reading, reading);
      }),
    ).finally(other.remove);
    expect(before.map((fingerprint, i) => fingerprint === after[i])).toEqual([false, false, true]);
  });

  test('huge and deep values give a small reading', async () => {
    const { reading } = await read(
      project(`const rows = Array.from({ length: 50_000 }, (_, n) => ({ n })), sparse = new Array(2 ** 31);
        let deep; for (let i = 0; i < 50_000; i++) deep = { deep };
        add('it', () => [rows, sparse, deep]);`),
    );
    expect(JSON.stringify(reading).length).toBeLessThan(30_000);
  });
});
