import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from '../support/test.ts';

/** Three sessions, of which each is the last with one more turn, so that together they cost what `grandchild` does. */
function writeForks(box) {
  const session = box.session('parent');
  const start = readFileSync(session.path, 'utf8');
  for (const id of ['child', 'grandchild']) {
    session.grow(`Go on as ${id}`);
    box.write(
      `projects/app/${id}.jsonl`,
      readFileSync(session.path, 'utf8').replaceAll('"parent"', `"${id}"`),
    );
  }
  box.write('projects/app/parent.jsonl', start);
  return session;
}

const COSTS = `app.eval('cost', ({ sessionId, session }) => { log([sessionId, session.usage.costUsd]); return { pass: true }; });`;

test('claudeye compare counts a forked response once, with no server', async ({ box }) => {
  box.evals(COSTS);
  writeForks(box);
  const { stdout } = await box.cli(['compare', ...box.flags, '--format', 'json']);
  const costs = Object.fromEntries(box.logged());

  expect(costs.parent).toBeGreaterThan(0);
  expect(JSON.parse(stdout)[0].groups[0].costUsd).toBeCloseTo(costs.grandchild, 10);
});

test('totals stay right as the session that paid is deleted and then cleared', async ({ box }) => {
  box.evals(COSTS);
  const parent = writeForks(box);
  box.session('unpriced', undefined, { model: 'home-made' });
  await box.run();
  const { grandchild } = Object.fromEntries(box.logged());
  const { client } = await box.serve();
  const totals = () => client.sessions.totals.query();
  const right = { costUsd: expect.closeTo(grandchild, 10), unpricedCount: 1 };

  await expect.poll(totals).toMatchObject(right);
  rmSync(parent.path);
  await expect.poll(async () => (await client.sessions.facets.query()).deletedCount).toBe(1);
  expect(await totals()).toMatchObject(right);
  await client.sessions.clearDeleted.mutate();
  await expect.poll(totals).toMatchObject({ ...right, sessionCount: 3 });
});
