import { rmSync } from 'node:fs';
import { expect, test } from '../support/test.ts';

const budget = (limit) => `app.eval('budget', ({ stats: { toolCallCount: calls }, session }) => {
  if (session.title === 'skip') return { skip: 'As told' };
  if (session.title === 'throw') throw new Error('As told');
  if (session.title === 'rude') return { pass: false, message: 'Rude' };
  return calls <= ${limit} ? { pass: true } : { pass: false, message: calls + ' calls', evidence: [session.toolCalls.at(-1)] };
});`;

const calls =
  (count, prompt = 'Work') =>
  (session) => {
    session.prompt(prompt);
    for (let made = 0; made < count; made++) session.tool('Bash', { command: `step ${made}` }, 'ok');
    session.reply('Done.');
  };

test('an eval has its rate, coverage, trend and failures by message', async ({ box }) => {
  box.env.TZ = 'Asia/Tokyo';
  box.evals(budget(1));
  // The second is on the 2nd in Tokyo.
  box.session('fine', calls(1), { startedAt: '2026-06-01T10:00Z' });
  box.session('two', calls(2), { startedAt: '2026-06-01T16:00Z' });
  for (const [id, build] of [
    ['three', calls(3)],
    ['rude', calls(0, 'rude')],
    ['skip', calls(0, 'skip')],
    ['throw', calls(0, 'throw')],
  ]) {
    box.session(id, build, { startedAt: '2026-06-02T10:00Z' });
  }
  await box.run();
  box.session('new', calls(0), { startedAt: '2026-06-02T10:00Z' });
  const { client, idle } = await box.serve();
  await idle();

  expect(await client.evals.trend.query({ name: 'budget' })).toMatchObject({
    ...{
      pass: 1,
      fail: 3,
      skipped: 1,
      error: 1,
      ungraded: 1,
      passRate: 0.25,
      coverage: 6 / 7,
      period: 'day',
    },
    points: [
      { start: Date.parse('2026-06-01T00:00+09:00'), passRate: 1 },
      { start: Date.parse('2026-06-02T00:00+09:00'), passRate: 0, fail: 3 },
    ],
  });
  expect((await client.evals.failures.query({ name: 'budget', examples: 1 })).items).toMatchObject([
    {
      message: '# calls',
      sessionCount: 2,
      examples: [
        { sessionId: 'three', message: '3 calls', evidence: { excerpt: expect.stringContaining('step 2') } },
      ],
    },
    { message: 'Rude', sessionCount: 1 },
  ]);
  expect((await client.evals.failures.query({ name: 'budget', verdict: 'error' })).items).toMatchObject([
    { message: 'As told' },
  ]);
});

test('flips compare the last two versions on the same content', async ({ box }) => {
  box.evals(budget(1));
  box.session('flips', calls(2));
  box.session('stays', calls(3));
  const grown = box.session('grown', calls(2));
  await box.run();
  grown.grow();
  box.evals(budget(2));
  await box.run();
  const { client } = await box.serve();

  expect(await client.evals.flips.query({ name: 'budget' })).toMatchObject({
    comparedCount: 2,
    changes: [{ from: 'fail', to: 'pass', count: 1 }],
    items: [{ sessionId: 'flips', from: { verdict: 'fail', message: '2 calls' }, to: { verdict: 'pass' } }],
  });
});

test('a comparison counts a deleted session only if this version graded it', async ({ box }) => {
  box.evals(budget(1));
  const [early, late] = [box.session('early', calls(5)), box.session('late', calls(5))];
  box.session('kept', calls(0));
  await box.run();
  rmSync(early.path);
  box.evals(budget(2));
  await box.run();
  rmSync(late.path);
  const { client, idle } = await box.serve();
  await idle();

  expect(await client.evals.trend.query({ name: 'budget' })).toMatchObject({ pass: 1, fail: 2 });
  expect((await client.evals.compare.query({ name: 'budget' })).groups).toMatchObject([
    { pass: 1, fail: 1, ungraded: 1 },
  ]);
  await expect(client.evals.compare.query({ name: 'budget', by: 'date' })).rejects.toThrow('date:');
});

test('claudeye compare grades, and reports intervals, thin data and uneven sizes', async ({ box }) => {
  box.evals(budget(1));
  const mix = [
    ['old', 3, calls(0)],
    ['old', 7, calls(6)],
    ['new', 9, calls(0)],
    ['new', 1, calls(6)],
    ['new', 1, calls(0, 'skip')],
    ['new', 1, calls(0, 'throw')],
    ['rare', 3, calls(0)],
  ];
  for (const [kind, [model, count, build]] of mix.entries()) {
    for (let made = 0; made < count; made++) box.session(`${kind}-${made}`, build, { model });
  }
  const compare = (...args) => box.cli(['compare', ...box.flags, ...args]);

  const { stdout, code } = await compare('--baseline', 'old');
  expect(code).toBe(0);
  expect(stdout).toMatch(/new +9\/10 +90\.0% +59\.5% to 98\.2% +1 +1 +0 /);
  // Newcombe's second example.
  expect(stdout).toContain('new against old: better, +60.0 points (+17.1 to +80.9)');
  expect(stdout).toContain('a median of 0 tool calls against 6');
  expect(stdout).toContain('rare against old: too little data');

  const [byDate] = JSON.parse(
    (await compare('budget', '--date', '2026-06-10T12:00Z', '--format', 'json')).stdout,
  );
  expect(byDate.groups).toMatchObject([
    { value: 'before', pass: 3, fail: 7, difference: null },
    { value: 'after', pass: 12, fail: 1, difference: { finding: 'better' } },
  ]);

  for (const [args, message] of [
    [['nothing'], 'There is no eval named nothing. There are: budget.'],
    [['--by', 'date'], '--by date needs --date.'],
    [['--baseline', 'none'], 'The baseline "none" is not one of the groups by model.'],
  ]) {
    expect(await compare(...args)).toMatchObject({ code: 2, stdout: '', stderr: `error: ${message}\n` });
  }
});
