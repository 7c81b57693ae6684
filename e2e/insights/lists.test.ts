import { rmSync } from 'node:fs';
import { expect, test } from '../support/test.ts';

/** Each eval does what the session's title tells it: `first:fail second:skip`. */
const OBEDIENT = `
for (const name of ['first', 'second']) app.eval(name, ({ session }) => {
  const order = session.title.match(name + ':(\\\\w+)')?.[1];
  if (order === 'throw') throw new Error('As told');
  if (order === 'skip') return { skip: 'As told' };
  return { pass: order !== 'fail', message: name + ' says so', evidence: [session.turns[0]] };
});`;

const told = (orders) => (session) => session.prompt(orders).reply('Done.');
const ids = ({ items }) => items.map(({ sessionId }) => sessionId);

async function serveFive(box) {
  box.evals(OBEDIENT);
  const sessions = {
    both: box.session('both', told('first:fail second:fail')),
    one: box.session('one', told('second:fail'), { model: 'claude-opus-4-8', gitBranch: 'fix' }),
    broken: box.session('broken', told('first:throw')),
    skipped: box.session('skipped', told('first:skip'), { projectName: 'other', cwd: '/home/app' }),
    clean: box.session('clean', told('fine')),
  };
  await box.run();
  return { sessions, server: await box.serve() };
}

test('lists filter, sort and page', async ({ box }) => {
  box.env.TZ = 'UTC';
  const { server } = await serveFive(box);
  const list = (input) => server.client.sessions.list.query(input).then(ids);

  expect(await list()).toEqual(['clean', 'skipped', 'broken', 'one', 'both']);
  expect(await list({ sort: 'oldest', limit: 2 })).toEqual(['both', 'one']);
  expect(await list({ sort: 'worst' })).toEqual(['both', 'one', 'broken', 'clean', 'skipped']);
  expect(await list({ sort: 'dearest', limit: 1 })).toEqual(['one']);
  expect(await list({ project: 'other' })).toEqual(['skipped']);
  expect(await list({ model: 'claude-opus-4-8' })).toEqual(['one']);
  expect(await list({ branch: 'fix' })).toEqual(['one']);
  expect(await list({ since: '2026-06-02', until: '2026-06-03' })).toEqual(['broken', 'one']);
  expect(await list({ verdict: 'fail' })).toEqual(['one', 'both']);
  expect(await list({ verdict: 'pass' })).toEqual(['clean', 'skipped']);
  expect(await list({ verdict: 'error' })).toEqual(['broken']);
  expect(await list({ eval: 'first', verdict: 'pass' })).toEqual(['clean', 'one']);
  expect(await server.client.sessions.list.query({ cursor: 2, limit: 2 })).toMatchObject({
    total: 5,
    nextCursor: 4,
  });
  await expect(list({ eval: '__proto__' })).rejects.toThrow('There is no eval named "__proto__".');
  await expect(list({ since: 'Tuesday' })).rejects.toThrow('since: Expected a date');
});

test('an item says why it fails, and totals leave skips and errors out of the rate', async ({ box }) => {
  const { client } = (await serveFive(box)).server;
  const { items } = await client.sessions.list.query({ eval: 'second', verdict: 'fail', sort: 'worst' });

  expect(items[0]).toMatchObject({
    projectLabel: 'work/app',
    verdicts: [
      { name: 'first', outcome: 'fail' },
      { name: 'second', outcome: 'fail' },
    ],
    failure: { name: 'second', message: 'second says so', evidence: { source: 'session', line: 1 } },
  });
  expect(await client.sessions.totals.query()).toMatchObject({
    sessionCount: 5,
    failingCount: 2,
    skipped: 1,
    error: 1,
    passRate: 5 / 8,
  });
  expect((await client.projects.list.query()).items).toMatchObject([
    { projectName: 'app', label: 'work/app', sessionCount: 4, passRate: 4 / 7 },
    { projectName: 'other', label: 'home/app', sessionCount: 1, passRate: 1 },
  ]);
});

test('no list shows the verdict of older content or older code', async ({ box }) => {
  const { sessions, server } = await serveFive(box);
  const ungraded = () => server.client.sessions.list.query({ eval: 'second', verdict: 'ungraded' }).then(ids);
  expect(await ungraded()).toEqual([]);

  sessions.both.grow();
  await expect.poll(ungraded).toEqual(['both']);
  await server.client.results.ensure.mutate({ ...sessions.both.ref, wait: true });
  expect(await ungraded()).toEqual([]);

  box.evals(`${OBEDIENT} app.eval('second', () => ({ pass: true }));`);
  await expect.poll(ungraded).toHaveLength(5);
  // Graded by another process.
  await box.run();
  expect(await ungraded()).toEqual([]);
});

test('deleted and refused sessions are listed as such, and ignored files are counted', async ({ box }) => {
  box.evals(OBEDIENT);
  const gone = box.session('gone', told('first:fail'));
  await box.run();
  rmSync(gone.path);
  await box.run();
  box.session('large', told('x'.repeat(200_000)));
  box.write('projects/app/empty.jsonl', '{"type":"summary"}\n');
  box.evals(OBEDIENT.replace('says so', 'insists'));
  const { client, idle } = await box.serve('--max-session-mb', '0.1');
  await idle();

  expect((await client.sessions.list.query()).items).toMatchObject([
    { sessionId: 'gone', state: 'deleted', failure: { message: 'first says so' } },
    { sessionId: 'large', state: 'refused', note: expect.stringContaining('--max-session-mb') },
  ]);
  expect((await client.sessions.facets.query()).ignored).toMatchObject([{ count: 1 }]);
});

test('a session fails if one subagent does, and skips an eval for which no subagent ran', async ({ box }) => {
  box.evals(
    `app.eval('agents', (ctx) => ({ pass: ctx.subagentDescription !== 'bad' }), { scope: 'subagent', subagentType: 'Explore' });`,
  );
  const done = (agent) => agent.reply('Done.');
  box.session('mixed', (s) =>
    s.prompt('Go').subagent('Explore', 'good', done).subagent('Explore', 'bad', done),
  );
  box.session('other-type', (s) => s.prompt('Go').subagent('Plan', 'bad', done));
  box.session('alone');
  await box.run();
  const { client } = await box.serve();

  expect((await client.evals.list.query()).items).toMatchObject([
    { pass: 0, fail: 1, skipped: 2, coverage: 1 },
  ]);
});

test('a list downloads as CSV that holds no formula, and as JSONL', async ({ box }) => {
  box.evals(OBEDIENT);
  box.session('sly', told('=SUM(1,"2") first:fail'));
  for (let count = 0; count < 200; count++) box.session(`clean-${count}`);
  await box.run();
  const { url } = await box.serve();
  const download = (path) => fetch(`${url}/download/${path}`);

  const [head, row, end] = (await (await download('sessions.csv?verdict=fail')).text()).split('\n');
  expect(head).toMatch(/^projectName,sessionId,title,.*,eval:first,eval:second$/);
  expect(row).toMatch(/^app,sly,"'=SUM\(1,""2""\) first:fail",.*,first says so,fail,pass$/);
  expect(end).toBe('');

  const lines = (await (await download('sessions.jsonl?sort=worst')).text()).trimEnd().split('\n');
  expect(lines).toHaveLength(201);
  expect(JSON.parse(lines[0])).toMatchObject({ sessionId: 'sly', verdict: 'fail' });
  expect((await download('sessions.csv?sort=best')).status).toBe(400);
});

test("a view's matching sessions download too", async ({ box }) => {
  box.evals(`app.dashboard.filter('wanted', ({ sessionId }) => sessionId === 'in');`);
  for (const id of ['in', 'out']) box.session(id);
  const { url, client } = await box.serve();
  await expect.poll(async () => (await client.views.query.query()).coverage.done).toBe(2);
  const download = (filters) =>
    fetch(`${url}/download/view.jsonl?${new URLSearchParams({ view: 'default', filters })}`);

  expect(await (await download('[{"name":"wanted","is":true}]')).json()).toMatchObject({ sessionId: 'in' });
  expect((await download('[{')).status).toBe(400);
});
