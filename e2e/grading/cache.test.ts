import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { freshOf } from '../support/results.ts';
import { describe, expect, test } from '../support/test.ts';

const TWO_ITEMS = `
  app.eval('a', ({ sessionId }) => { log(sessionId + '/a'); return { pass: true }; });
  app.enrich('b', ({ sessionId }) => { log(sessionId + '/b'); return { n: 1 }; });`;

const reasonsOf = ({ items }) => items.map(({ reason }) => reason);

test('opening a session runs what is missing, serves the rest, and says why each ran', async ({ box }) => {
  const { ref, grow } = box.session('s');
  box.session('unopened');
  box.evals(TWO_ITEMS);
  const server = await box.serve();
  const { results } = server.client;
  const open = () => results.ensure.mutate({ ...ref, wait: true });
  await server.idle();
  expect(await results.get.query(ref)).toMatchObject({ isComplete: false, evalSummary: { results: [] } });
  expect(box.takeLog()).toEqual([]);

  expect(reasonsOf(await open())).toEqual(['new session', 'new session']);
  expect(box.takeLog().sort()).toEqual(['s/a', 's/b']);
  expect((await open()).evalSummary.results).toMatchObject([{ cached: true }]);
  expect(box.takeLog()).toEqual([]);

  grow();
  expect((await results.get.query(ref)).evalSummary.results).toEqual([]);
  expect(reasonsOf(await open())).toEqual(['content changed', 'content changed']);
  box.takeLog();

  const one = await results.rerun.mutate({ ...ref, item: { kind: 'enrichments', name: 'b' }, wait: true });
  expect(reasonsOf(one)).toEqual(['content changed', 'request']);
  expect(box.takeLog()).toEqual(['s/b']);
  expect(reasonsOf(await results.rerun.mutate({ ...ref, wait: true }))).toEqual(['request', 'request']);
  expect(box.takeLog().sort()).toEqual(['s/a', 's/b']);

  box.evals(TWO_ITEMS.replace('pass: true', 'pass: false'));
  await server.printed(/Reloaded/);
  expect(reasonsOf(await open())).toEqual(['code changed', 'request']);
  expect(box.takeLog()).toEqual(['s/a']);
});

test('lives in the home folder, for its owner alone, and keeps projects directories apart', async ({
  box,
}) => {
  box.session('s');
  const file = box.evals(TWO_ITEMS);
  const other = join(box.dir, 'other');
  cpSync(box.projects, other, { recursive: true });
  for (const projects of [box.projects, other, box.projects])
    await box.cli(['run', '-p', projects, '--evals', file]);

  expect(box.logged()).toHaveLength(4);
  const cache = join(box.dir, '.claudeye', 'cache');
  expect(statSync(cache).mode & 0o777).toBe(0o700);
  expect(readdirSync(cache).map((name) => statSync(join(cache, name)).mode & 0o777)).toEqual([0o600, 0o600]);
  expect(readdirSync(box.projects, { recursive: true })).toEqual(['app', 'app/s.jsonl']);
});

test('keeps the last three versions of an item, so undoing an edit runs nothing', async ({ box }) => {
  box.session('s');
  const runVersion = async (version) => {
    box.evals(`app.eval('a', () => ({ pass: true }), { version: ${version} });`);
    return freshOf(await box.run()).length;
  };
  const ran = [];
  for (const version of [1, 2, 3, 1, 4, 3, 2]) ran.push(await runVersion(version));
  expect(ran).toEqual([1, 1, 1, 0, 1, 0, 1]);
});

test('errors and skips are stored; a scan leaves errors alone, and Retry errors and run do not', async ({
  box,
}) => {
  box.session('s');
  box.evals(`
    app.eval('throws', () => { log('throws'); throw new Error('No'); });
    app.eval('skips', () => { log('skips'); return { skip: 'No' }; });`);
  const { client, idle } = await box.serve('--queue-interval', '60');
  await idle();
  expect(box.takeLog()).toHaveLength(2);
  await client.queue.scan.mutate();
  await idle();
  expect(box.takeLog()).toEqual([]);
  await client.queue.retryErrors.mutate();
  await idle();
  expect(box.takeLog()).toEqual(['throws']);
  expect(freshOf(await box.run())).toEqual(['s/throws']);
});

describe('the cacheInvalidation hook', () => {
  test('is told about each cached result, and discards those that it wants to', async ({ box }) => {
    box.session('s');
    const fn = '() => ({ pass: false, score: 0 })';
    box.evals(`
      app.eval('zero', ${fn}).eval('one', () => ({ pass: true })).enrich('facts', () => ({ n: 1 }));
      app.cacheInvalidation(() => { log('replaced'); return true; });
      app.cacheInvalidation(async (context) => { log(context); return context.cachedValue.score === 0; });`);
    const [{ contentHash }] = (await box.run()).rows;
    expect(box.takeLog()).toEqual([]);

    expect(freshOf(await box.run())).toEqual(['s/zero']);
    expect(box.takeLog()).toMatchObject([
      {
        ...{ itemName: 'zero', itemKind: 'evals', projectName: 'app', sessionId: 's', contentHash },
        cachedAt: expect.stringMatching(/^\d{4}-.*Z$/),
        cachedValue: { name: 'zero', pass: false, score: 0 },
        itemCodeHash: createHash('sha256').update(fn).digest('hex'),
      },
      { itemName: 'one' },
      { itemName: 'facts', itemKind: 'enrichments', cachedValue: { data: { n: 1 } } },
    ]);
  });

  test('that always says yes costs one re-run per opening or scan, and leaves actions and lists alone', async ({
    box,
  }) => {
    const { ref } = box.session('s');
    box.evals(`
      app.eval('a', () => { log('a'); return { pass: true }; }).cacheInvalidation(() => true);
      app.action('act', () => { log('act'); return { status: 'success' }; });`);
    const { client, idle } = await box.serve();
    await client.results.ensure.mutate({ ...ref, wait: true });
    expect(reasonsOf(await client.results.ensure.mutate({ ...ref, wait: true }))[0]).toBe('hook');
    await client.queue.scan.mutate();
    await idle();
    expect(box.takeLog()).toEqual(['a', 'a', 'a']);

    for (let times = 0; times < 2; times++) await client.actions.run.mutate({ ...ref, name: 'act' });
    expect((await client.sessions.list.query()).items[0].verdict).toBe('pass');
    await client.results.get.query(ref);
    await idle();
    expect(box.takeLog()).toEqual(['act']);
  });
});

describe('--cache-clear', () => {
  test('says what it removed, and leaves other files and the record of alerts', async ({ box }) => {
    box.session('s');
    box.evals(
      `${TWO_ITEMS} app.alert('plain', () => log('plain')).alert('audit', () => log('audit'), { suppressOnRecompute: false });`,
    );
    await box.run();
    const mine = [box.write('cache/notes.txt', 'Mine'), box.write('cache/deep/claudeye.db', 'Mine')];
    box.takeLog();

    const cleared = await box.cli(['--cache-clear', '--cache-path', box.cache]);
    expect(cleared).toMatchObject({ code: 0, stdout: expect.stringContaining('2 results and 1 session') });
    expect(mine.every(existsSync)).toBe(true);
    await box.run();
    expect(box.takeLog().sort()).toEqual(['audit', 's/a', 's/b']);
  });

  test('while a server runs has it index and grade again', async ({ box }) => {
    const { ref } = box.session('s');
    box.evals(TWO_ITEMS);
    const server = await box.serve('--queue-interval', '600');
    await server.idle();
    await box.cli(['--cache-clear', '--cache-path', box.cache]);
    await expect.poll(() => box.logged()).toHaveLength(4);
    await server.idle();
    expect(await server.client.results.get.query(ref)).toMatchObject({ isComplete: true });
    expect((await server.client.sessions.list.query()).items).toMatchObject([
      { title: 'Work on s', verdict: 'pass' },
    ]);
  });
});

test('a deleted session keeps its last results through edits, is never run again, and can be cleared', async ({
  box,
}) => {
  const { ref, path } = box.session('gone');
  box.session('stays');
  const version = (n) =>
    box.evals(
      `app.eval('a', ({ sessionId }) => { log(sessionId); return { pass: false, message: 'v${n}' }; });`,
    );
  version(1);
  await box.run();
  rmSync(path);
  for (const n of [2, 3, 4]) {
    version(n);
    expect(freshOf(await box.run())).toEqual(['stays/a']);
  }

  const { client } = await box.serve();
  expect((await client.sessions.list.query()).items).toMatchObject([
    { sessionId: 'stays', state: 'present' },
    { sessionId: 'gone', state: 'deleted', title: 'Work on gone', verdict: 'fail' },
  ]);
  expect((await client.results.ensure.mutate({ ...ref, wait: true })).evalSummary.results).toMatchObject([
    { message: 'v1' },
  ]);
  await expect(client.results.rerun.mutate(ref)).rejects.toThrow('deleted');
  await client.sessions.clearDeleted.mutate();
  expect((await client.sessions.list.query()).total).toBe(1);
});
