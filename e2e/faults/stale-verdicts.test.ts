import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freshOf } from '../support/results.ts';
import { describe, expect, test } from '../support/test.ts';

const replaceIn = (path, before, after) =>
  writeFileSync(path, readFileSync(path, 'utf8').replace(before, after));

test('an edit re-runs the item that reaches it, and no other', { timeout: 120_000 }, async ({ box }) => {
  box.session('s');
  mkdirSync(join(box.dir, 'node_modules'));
  symlinkSync(
    fileURLToPath(new URL('../../apps/server/node_modules/zod', import.meta.url)),
    join(box.dir, 'node_modules/zod'),
  );
  box.write('node_modules/sdk/package.json', '{ "name": "sdk", "version": "1.0.0" }');
  box.write(
    'node_modules/sdk/index.js',
    'exports.Client = class { id = Math.random(); #at = Date.now(); ask() { return true; } };',
  );
  const helper = box.write(
    'helper.ts',
    'const FLOOR: number = 103;\nexport const above = (n: number) => n > FLOOR;',
  );
  const data = box.write('limits.json', '{ "most": 107 }');
  const file =
    box.evals(`import { readFileSync } from 'node:fs'; import { z } from 'zod'; import { Client } from 'sdk'; import { above } from './helper.ts';
    const LIMIT = 101;
    const isSmall = (n) => n < 102;
    const under = (most) => ({ stats }) => ({ pass: stats.turnCount < most });
    class Rule { #most = 105; allows(n) { return n < this.#most; } }
    const rule = new Rule();
    const schema = z.number().max(106);
    const limits = JSON.parse(readFileSync(new URL('./limits.json', import.meta.url), 'utf8'));
    const startedAt = Date.now(); const second = Math.floor(Date.now() / 1000); const client = new Client(); const memo = new Map();
    app.condition(() => 109 > 0);
    app.eval('constant', () => ({ pass: 1 < LIMIT }));
    app.eval('helper', () => ({ pass: isSmall(1) }));
    app.eval('imported', () => ({ pass: above(1) }));
    app.eval('factory', under(104));
    app.eval('private', () => ({ pass: rule.allows(1) }));
    app.eval('schema', () => ({ pass: schema.safeParse(1).success }));
    app.eval('data', () => ({ pass: 1 < limits.most }));
    app.eval('condition', () => ({ pass: true }), { condition: () => 108 > 0 });
    app.eval('restless', ({ sessionId }) => ({ pass: client.ask() && memo.set(sessionId, startedAt + second).size > 0 }));`);
  await box.run();
  expect(freshOf(await box.run())).toEqual([]);

  const names = ['constant', 'helper', 'imported', 'factory', 'private', 'schema', 'data', 'condition'];
  for (const [position, name] of names.entries()) {
    replaceIn({ imported: helper, data }[name] ?? file, String(101 + position), '999');
    expect(freshOf(await box.run())).toEqual([`s/${name}`]);
  }
  replaceIn(file, '109', '999');
  expect(freshOf(await box.run())).toHaveLength(9);
});

describe('a change to a transcript', () => {
  const SEES = `app.enrich('text', ({ entries }) => ({ count: entries.length, first: entries[0].message.content }));`;

  test('re-runs that session, and a touch re-runs nothing', async ({ box }) => {
    const { path, grow } = box.session('s', (session) =>
      session
        .prompt('AAAA')
        .subagent('Explore', 'Look', (agent) => agent.reply('Seen'))
        .reply('Done.'),
    );
    box.session('other');
    box.evals(SEES);
    await box.run();
    const agents = join(dirname(path), 's', 'subagents');
    const original = readFileSync(path);
    const changes = {
      touch: () => utimesSync(path, new Date(), new Date()),
      append: grow,
      'append to a subagent': () =>
        appendFileSync(
          join(
            agents,
            readdirSync(agents).find((name) => name.endsWith('.jsonl')),
          ),
          '{"type":"x"}\n',
        ),
      shrink: () => writeFileSync(path, original),
      'rewrite with the same size and time': () => {
        const { atime, mtime } = statSync(path);
        replaceIn(path, 'AAAA', 'BBBB');
        utimesSync(path, atime, mtime);
      },
    };
    for (const [name, change] of Object.entries(changes)) {
      change();
      expect(freshOf(await box.run()), name).toEqual(name === 'touch' ? [] : ['s/text']);
    }
    expect((await box.run()).results[1].data.first).toBe('BBBB');
  });

  test('during a grading stays unseen by it, and starts another', async ({ box }) => {
    const { ref, grow } = box.session('s');
    box.evals(`app.enrich('held', async (context) => { log('start'); await gate('go'); return { count: context.entries.length }; }); ${SEES}
      app.alert('tell', ({ enrichSummary }) => log(enrichSummary.results.map(({ data }) => data.count)));`);
    const { client, idle } = await box.serve('--queue-concurrency', '1');
    await client.results.ensure.mutate(ref);
    await expect.poll(() => box.logged()).toEqual(['start']);
    grow();
    const graded = client.results.ensure.mutate({ ...ref, wait: true });
    box.open('go');

    expect((await graded).enrichSummary.results.map(({ data }) => data.count)).toEqual([4, 4]);
    await idle();
    expect(box.logged().filter(Array.isArray).sort()).toEqual([
      [2, 2],
      [4, 4],
    ]);
  });

  test('that rewrites pinned bytes stores nothing under the old hash, even if the eval hides it', async ({
    box,
  }) => {
    const { path } = box.session('s', (session) => session.prompt('AAAA').reply('Done.'));
    box.evals(`app.enrich('first', () => ({}));`);
    const [before] = (await box.run()).rows;
    box.evals(`app.enrich('text', async (context) => { log('start'); await gate('go');
      try { return { first: context.entries[0].message.content }; } catch { return { first: 'unknown' }; } });`);
    // The second run trusts the index, so its worker has not read the file yet.
    await box.run(
      '--session',
      's',
      '--evals',
      box.write('none.mjs', `import { createApp } from 'claudeye'; createApp();`),
    );
    const running = box.run();
    await expect.poll(() => box.logged()).toEqual(['start']);
    replaceIn(path, 'AAAA', 'BBBB');
    box.open('go');

    const { rows, results } = await running;
    expect(results).toMatchObject([{ data: { first: 'BBBB' } }]);
    expect(rows[0].contentHash).not.toBe(before.contentHash);
  });
});

describe('saving the evals file', () => {
  const messages = async (client, refs) =>
    Promise.all(
      refs.map(async (ref) => (await client.results.get.query(ref)).evalSummary.results[0]?.message),
    );

  test('mid-backlog stops the old code, and grades everything with the new', async ({ box }) => {
    const refs = ['a', 'b', 'c', 'd'].map((id) => box.session(id).ref);
    const version = (
      n,
      wait,
    ) => `app.eval('e', async ({ sessionId }) => { if (sessionId < 'c') ${wait}; return { pass: true, message: 'v${n}' }; });
      app.alert('tell', ({ sessionId, evalSummary }) => log(sessionId + evalSummary.results[0].message));`;
    box.evals(version(1, `await gate('never')`));
    const server = await box.serve('--queue-interval', '600');
    await server.until(({ done, processing }) => done === 2 && processing === 2);
    // As editors do it: write beside the file, and rename.
    const text = readFileSync(box.evalsFile, 'utf8').replace(
      version(1, `await gate('never')`),
      version(2, ''),
    );
    renameSync(box.write('evals.mjs.tmp', text), box.evalsFile);
    await server.printed(/Reloaded/);
    await server.idle();

    expect(await messages(server.client, refs)).toEqual(['v2', 'v2', 'v2', 'v2']);
    expect(box.logged().sort()).toEqual(['av2', 'bv2', 'cv1', 'dv1']);
    expect(await server.client.queue.errors.query()).toEqual([]);
  });

  test('broken keeps the last good version, in a restarted worker too, and an undo finds its results', async ({
    box,
  }) => {
    const [first, second] = ['a', 'b'].map((id) => box.session(id).ref);
    const helper = (text) => box.write('helper.mjs', `export const text = ${text};`);
    helper(`'good'`);
    box.evals(
      `import { text } from './helper.mjs'; app.eval('e', () => { log(process.pid); return { pass: true, message: text }; });`,
    );
    const server = await box.serve();
    const open = async (ref) =>
      (await server.client.results.ensure.mutate({ ...ref, wait: true })).evalSummary.results[0];
    const reloading = async (save) => {
      const { evalsLoadedAt } = await server.client.queue.status.query();
      save();
      return server.until((status) => status.evalsLoadedAt !== evalsLoadedAt);
    };
    await open(first);

    helper('(');
    await server.printed(/helper\.mjs:1: SyntaxError/);
    expect((await server.client.queue.status.query()).problems).toMatchObject([{ kind: 'evals-file' }]);
    const [pid] = box.takeLog();
    process.kill(pid, 'SIGKILL');
    expect(await open(second)).toMatchObject({ message: 'good', cached: false });
    expect(box.takeLog()).not.toContain(pid);

    expect(await reloading(() => helper(`'new'`))).toMatchObject({ problems: [] });
    expect(await open(first)).toMatchObject({ message: 'new', cached: false });
    await reloading(() => helper(`'good'`));
    expect(await open(first)).toMatchObject({ message: 'good', cached: true });
  });

  test('is not needed for a restarted worker to notice that a data file changed', async ({ box }) => {
    const refs = ['a', 'b'].map((id) => box.session(id).ref);
    box.write('text.txt', 'old');
    box.evals(`const text = process.getBuiltinModule('fs').readFileSync(process.env.TEST_DIR + '/text.txt', 'utf8');
      app.eval('e', () => { log(process.pid); return { pass: true, message: text }; });`);
    const { client } = await box.serve();
    await client.results.ensure.mutate({ ...refs[0], wait: true });
    box.write('text.txt', 'new');
    process.kill(box.logged()[0], 'SIGKILL');
    await client.results.ensure.mutate({ ...refs[1], wait: true });
    expect(await messages(client, refs)).toEqual([undefined, 'new']);
  });
});

test('a save that imports from a folder which is still to come is mended by its arrival', async ({ box }) => {
  box.evals('');
  const { until } = await box.serve();
  box.evals(`import './lib/rules/late.mjs';`);
  await until(({ problems }) => problems.length > 0);
  box.write('lib/rules/late.mjs', '');
  expect(await until(({ problems }) => problems.length === 0)).toBeDefined();
});

test.for([
  ['an environment variable', (n) => `process.env.LIMIT = '${n}';`, 'Number(process.env.LIMIT)'],
  ['a built-in', (n) => `Array.prototype.limit = () => ${n};`, '[].limit()'],
])('an edit to %s that the file sets up re-runs', async ([, setUp, read], { box }) => {
  box.session('s');
  const limits = [];
  for (const limit of [1, 1, 2]) {
    box.evals(`${setUp(limit)} app.enrich('limit', () => ({ limit: ${read} }));`);
    const [{ data, cached }] = (await box.run()).results;
    limits.push([data.limit, cached]);
  }
  expect(limits).toEqual([
    [1, false],
    [1, true],
    [2, false],
  ]);
});
