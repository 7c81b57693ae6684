import { expect, test } from '../support/test.ts';

const turns = (count) => (session) => {
  for (let turn = 0; turn < count; turn++) session.prompt('Go').reply('Done.');
};

/** The view, once every filter and collector has run. */
async function filled(client, input) {
  const query = () => client.views.query.query(input);
  await expect.poll(async () => (await query()).coverage).toEqual({ done: 3, total: 3 });
  return query();
}

test('a view filters sessions and reduces the matching ones, without grading them', async ({ box }) => {
  for (const count of [1, 2, 3]) box.session(`s${count}`, turns(count));
  box.evals(`app.eval('unneeded', () => { log('graded'); return { pass: true }; });
    app.dashboard.filter('plain', () => true);
    app.dashboard.view('size', { label: 'Size' })
      .filter('long', ({ stats }) => stats.turnCount > 1).filter('turns', ({ stats }) => stats.turnCount).filter('id', ({ sessionId }) => sessionId)
      .aggregate('sum', {
        collect: ({ filterValues }) => { log('collect'); return { turns: filterValues.turns }; },
        reduce: (sessions) => [{ total: sessions.reduce((sum, { values }) => sum + values.turns, 0) }] });`);
  const { client } = await box.serve();
  expect((await client.views.list.query()).items.map(({ name }) => name)).toEqual(['default', 'size']);

  const { filters } = await filled(client, { view: 'size' });
  expect(filters.map(({ control }) => control)).toMatchObject([
    { type: 'boolean' },
    { min: 1, max: 3 },
    { type: 'string' },
  ]);
  const totalOf = async (...filters) =>
    (await client.views.query.query({ view: 'size', filters })).aggregates[0].rows[0].total;
  expect(await totalOf()).toBe(6);
  expect(await totalOf({ name: 'long', is: true })).toBe(5);
  expect(await totalOf({ name: 'turns', max: 2 }, { name: 'id', oneOf: ['s2', 's3'] })).toBe(2);
  expect(box.logged()).toEqual(['collect', 'collect', 'collect']);
});

test('editing an eval updates an aggregate that reads its result', async ({ box }) => {
  for (const count of [1, 2, 3]) box.session(`s${count}`, turns(count));
  const evals = (limit) =>
    box.evals(`app.eval('short', ({ stats }) => ({ pass: stats.turnCount <= ${limit} })).eval('skips', () => ({ skip: 'No' }));
    app.dashboard.aggregate('passes', { collect: ({ evalResults }) => ({ pass: Object.values(evalResults).every(({ pass }) => pass) }),
      reduce: (sessions) => [{ passed: sessions.filter(({ values }) => values.pass).length }] });`);
  evals(1);
  const server = await box.serve();
  expect((await filled(server.client)).aggregates[0]).toMatchObject({
    rows: [{ passed: 1 }],
    sessionError: null,
  });
  evals(2);
  await server.printed(/Reloaded/);
  expect((await filled(server.client)).aggregates[0].rows).toEqual([{ passed: 2 }]);
});

test('a throw in collect or reduce shows with its stack', async ({ box }) => {
  for (const id of ['a', 'b', 'c']) box.session(id);
  box.evals(`app.dashboard.aggregate('broken', {
    collect: ({ sessionId }) => { if (sessionId === 'a') throw new Error('In collect'); return {}; },
    reduce: () => { throw new Error('In reduce'); } });`);
  const { aggregates } = await filled((await box.serve()).client);
  expect(aggregates[0]).toMatchObject({
    sessionError: {
      message: 'In collect',
      stack: expect.stringContaining('evals.mjs:6'),
      count: 1,
      sessionId: 'a',
    },
    error: { message: 'In reduce', stack: expect.stringContaining('evals.mjs:7') },
  });
});
