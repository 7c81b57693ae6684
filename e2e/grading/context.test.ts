import { join } from 'node:path';
import { byName } from '../support/results.ts';
import { describe, expect, test } from '../support/test.ts';

const withAgents = (session) =>
  session
    .prompt('Fix the build')
    .tool('Bash', { command: 'npm test' }, '1 failed', { error: true })
    .subagent('Explore', 'Find the cause', (agent) =>
      agent.tool('Grep', { pattern: 'x' }, 'a.ts').reply('In a.ts'),
    )
    .subagent('Plan', 'Plan the fix', (agent) => agent.reply('Edit a.ts'))
    .reply('Fixed.');

test('an eval sees the session, and its result has the documented shape', async ({ box }) => {
  box.session('s', withAgents);
  box.evals(`
    app.eval('sees', (context) => {
      const { projectName, sessionId, source, stats, entries, session, signal } = { ...context };
      log({ projectName, sessionId, source, stats, sources: [...new Set(entries.map((e) => e._source))], line: entries[0]._line,
        title: session.title, final: session.finalMessage, calls: session.toolCalls.map((c) => c.status), aborted: signal.aborted });
      return { pass: false, message: 'No', metadata: { n: 1 }, evidence: [session.toolCalls[0], entries[0]] };
    })
    .eval('high', async () => ({ pass: true, score: 7 }))
    .eval('low', () => ({ pass: true, score: -1 }))
    .eval('plain', () => ({ pass: false }))
    .eval('plain', () => ({ pass: true }))
    .eval('skips', () => ({ skip: 'Not here' }))
    .enrich('facts', () => ({ text: 'a', number: 1, flag: false, nothing: undefined }));`);
  const { rows, results } = await box.run();

  expect(box.logged()).toMatchObject([
    {
      ...{
        projectName: 'app',
        sessionId: 's',
        source: 'session',
        line: 1,
        title: 'Fix the build',
        final: 'Fixed.',
      },
      stats: { turnCount: 1, userCount: 1, subagentCount: 2, toolCallCount: 2 },
      sources: ['session', expect.stringMatching(/^agent-/), expect.stringMatching(/^agent-/)],
      calls: ['error', 'ok', 'ok', 'ok'],
      aborted: false,
    },
  ]);
  expect(byName(results)).toMatchObject({
    sees: { source: 'session', pass: false, score: 0, message: 'No', metadata: { n: 1 }, cached: false },
    high: { score: 1 },
    low: { pass: true, score: 0 },
    plain: { pass: true, score: 1 },
    skips: { pass: false, score: 0, skipped: true, message: 'Not here' },
  });
  expect(byName(results).facts.data).toEqual({ text: 'a', number: 1, flag: false });
  expect(byName(results).sees.evidence).toMatchObject([
    { source: 'session', line: 2, excerpt: expect.stringContaining('npm test') },
    { source: 'session', line: 1, excerpt: expect.stringContaining('Fix the build') },
  ]);
  expect(rows[0].evalSummary).toMatchObject({ passCount: 3, failCount: 1, errorCount: 0, skippedCount: 1 });
  expect(rows[0].contentHash).toMatch(/^[0-9a-f]{64}$/);
});

test('subagent scope runs once per agent, on the whole session', async ({ box }) => {
  box.session('s', withAgents);
  box.session('alone');
  box.evals(`
    const describe = ({ source, subagentType, subagentDescription, parentSessionId, entries, stats }) => ({
      subagentType, subagentDescription, parentSessionId, agents: stats.subagentCount,
      own: entries.some((e) => e._source === source), whole: entries.some((e) => e._source === 'session') });
    app.enrich('agents', describe, { scope: 'subagent' })
      .enrich('both', describe, { scope: 'both' })
      .enrich('explorers', describe, { scope: 'subagent', subagentType: 'Explore' });`);
  const { results, rows } = await box.run();
  const of = (name) => results.filter((result) => result.sessionId === 's' && result.name === name);

  expect(
    of('agents')
      .map(({ data }) => data.subagentType)
      .sort(),
  ).toEqual(['Explore', 'Plan']);
  expect(of('both').map(({ source }) => source === 'session')).toEqual([true, false, false]);
  expect(of('explorers').map(({ data }) => data)).toEqual([
    {
      subagentType: 'Explore',
      subagentDescription: 'Find the cause',
      parentSessionId: 's',
      agents: 2,
      own: true,
      whole: true,
    },
  ]);
  expect(results.filter(({ sessionId }) => sessionId === 'alone').map(({ name }) => name)).toEqual(['both']);
  expect(rows[0].evalSummary).toBeUndefined();
});

test('conditions skip an item, and one that throws makes it an error', async ({ box }) => {
  for (const id of ['in', 'out', 'throws']) box.session(id);
  box.evals(`
    app.condition(() => false);
    app.condition(async ({ sessionId }) => { log(sessionId); if (sessionId === 'throws') throw new Error('Oops'); return sessionId === 'in'; });
    app.eval('runs', () => ({ pass: true }));
    app.enrich('gated', () => ({ a: 1 }), { condition: () => false });`);
  const { results } = await box.run();

  expect(results.map((r) => [r.sessionId, r.name, r.error ?? (r.skipped ? 'skipped' : 'ran')])).toEqual([
    ['in', 'runs', 'ran'],
    ['in', 'gated', 'skipped'],
    ['out', 'runs', 'skipped'],
    ['out', 'gated', 'skipped'],
    ['throws', 'runs', 'Oops'],
    ['throws', 'gated', 'Oops'],
  ]);
  expect(box.logged()).toHaveLength(6);
});

test('retries run an item again until it has a result', async ({ box }) => {
  box.session('s');
  box.evals(`
    let calls = 0;
    app.eval('flaky', () => { if (++calls < 3) throw new Error('Busy'); return { pass: true }; }, { retries: 2 });
    app.eval('hopeless', () => { log('try'); throw new Error('Down'); }, { retries: 1 });`);
  const { results } = await box.run('--queue-concurrency', '1');
  expect(results).toMatchObject([{ pass: true }, { error: 'Down' }]);
  expect(box.logged()).toHaveLength(2);
});

describe('actions', () => {
  test('run only on request, are handed the results, and are cached until those change', async ({ box }) => {
    const { ref } = box.session('s');
    box.evals(`
      app.eval('open', () => ({ pass: existsSync(process.env.TEST_DIR + '/gate-x') })).enrich('size', () => ({ n: 3 }));
      app.action('report', ({ evalResults, enrichmentResults }) => {
        log('report');
        return { status: 'success', output: evalResults.open.pass + ' ' + enrichmentResults.size.data.n, data: { a: [1] } };
      });
      app.action('each-time', () => { log('each-time'); return { status: 'error', message: 'No' }; }, { cache: false });`);
    await box.run();
    const { client, idle } = await box.serve('--queue-interval', '60');
    const run = (name) => client.actions.run.mutate({ ...ref, name });
    await client.results.rerun.mutate({ ...ref, wait: true });
    await client.queue.retryErrors.mutate();
    await idle();
    expect(box.takeLog()).toEqual([]);

    expect(await run('report')).toMatchObject({
      status: 'success',
      output: 'false 3',
      data: { a: [1] },
      cached: false,
    });
    await client.results.rerun.mutate({ ...ref, wait: true });
    expect(await run('report')).toMatchObject({ output: 'false 3', cached: true });
    box.open('x');
    await client.results.rerun.mutate({ ...ref, item: { kind: 'evals', name: 'open' }, wait: true });
    expect(await run('report')).toMatchObject({ output: 'true 3', cached: false });

    expect(await run('each-time')).toMatchObject({ status: 'error', message: 'No', cached: false });
    await run('each-time');
    expect(box.takeLog()).toEqual(['report', 'report', 'each-time', 'each-time']);
  });

  test('have a process of their own, and are not repeated when it dies', async ({ box }) => {
    const { ref } = box.session('s');
    box.evals(`
      app.enrich('pid', () => ({ pid: process.pid }));
      app.action('dies', () => { log(process.pid); process.kill(process.pid, 'SIGKILL'); }, { retries: 3 });`);
    const { client } = await box.serve();
    expect(await client.actions.run.mutate({ ...ref, name: 'dies' })).toMatchObject({
      error: expect.stringContaining('SIGKILL'),
    });
    const { enrichSummary } = await client.results.get.query(ref);
    expect(box.logged()).toHaveLength(1);
    expect(box.logged()).not.toContain(enrichSummary.results[0].data.pid);
  });
});

test('a file that calls listen serves when it is run with node', async ({ box }) => {
  const { ref } = box.session('s');
  const claudeye = new URL('../../dist/index.js', import.meta.url).href;
  const file = box.write(
    'direct.mjs',
    `import { createApp } from '${claudeye}';
    createApp().eval('fine', () => ({ pass: true })).listen(0, { open: false });`,
  );
  const command = box.spawn(process.execPath, [file, '-p', box.projects], {
    CLAUDEYE_CACHE_PATH: join(box.dir, 'c'),
  });
  const [, url] = await command.printed(/listening on (\S+)/);
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}/trpc/results.ensure`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ ...ref, wait: true }),
  });
  expect((await response.json()).result.data.evalSummary.passCount).toBe(1);
});

test('the context prints, spreads and takes assignments as a plain object does', async ({ box }) => {
  box.session('s');
  box.evals(`import { inspect } from 'node:util';
    app.enrich('plain', (context) => {
      const isPrinted = !inspect(context).includes('Getter');
      const turns = { ...{ ...context }.session }.turns.length;
      context.entries = undefined;
      return { isPrinted, turns, isAssigned: context.entries === undefined };
    });`);
  expect((await box.run()).results[0].data).toEqual({ isPrinted: true, turns: 1, isAssigned: true });
});
