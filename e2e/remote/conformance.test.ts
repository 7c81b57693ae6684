import { readFileSync, writeFileSync } from 'node:fs';
import { Fleet } from '../support/fleet.ts';
import { describe, expect, test } from '../support/test.ts';

/** Each starts a server whose evals run `slots` at a time. `deploy` brings an edit to wherever they run. */
const BACKENDS = {
  async embedded(box, slots, ...args) {
    return { server: await box.serve('--queue-concurrency', `${slots}`, ...args), deploy() {} };
  },
  async redis(box, slots, ...args) {
    const fleet = await Fleet.start(box);
    const server = await box.serve('--redis', fleet.url, ...args);
    await fleet.worker(server, ['--queue-concurrency', `${slots}`]);
    return { server, deploy: () => fleet.deploy() };
  },
};

const ALERT = `app.alert('tell', ({ sessionId, evalSummary }) => log({ alert: sessionId, failed: evalSummary.failCount }));`;
const alertsIn = (entries) => entries.filter((entry) => entry.alert);
const byName = ({ items }) => Object.fromEntries(items.map((item) => [item.name, item]));

describe.each(Object.entries(BACKENDS))('%s', (_name, start) => {
  test('gives every kind of result, and fires alerts by the table', async ({ box }) => {
    const { ref, grow } = box.session('__proto__', (session) =>
      session
        .prompt('Look around')
        .tool('Bash', { command: 'ls' }, 'src')
        .subagent('Explore', 'Find it', (agent) => agent.reply('Found.'))
        .reply('Done.'),
    );
    const evals = `app.eval('throws', () => { throw new Error('Broken'); });
      app.eval('cites', ({ session }) => ({ pass: false, score: 0.25, message: 'No', evidence: [session.toolCalls[0]], metadata: { a: [1] } }));
      app.eval('skips', () => ({ pass: true }), { condition: () => false });
      app.eval('hangs', ({ stats }) => stats.userCount > 1 ? { pass: true } : new Promise(() => {}));
      app.eval('agent', ({ subagentType }) => ({ pass: subagentType === 'Explore' }), { scope: 'subagent' });
      app.enrich('size', ({ stats }) => ({ prompts: stats.userCount }));
      app.action('echo', ({ evalResults }) => ({ status: 'success', output: evalResults.cites.message }));
      ${ALERT}`;
    box.evals(evals);
    const { server, deploy } = await start(box, 2, '--item-timeout', '0.5');
    const { client } = server;
    const settled = async (request) => {
      const results = await request;
      await server.idle();
      return { ...byName(results), alerts: alertsIn(box.takeLog()) };
    };
    const open = () => settled(client.results.ensure.mutate({ ...ref, wait: true }));

    expect(await open()).toMatchObject({
      throws: { outcome: 'error', message: 'Broken', stack: expect.stringMatching(/\.mjs:5:\d+/) },
      cites: {
        outcome: 'fail',
        result: {
          score: 0.25,
          metadata: { a: [1] },
          evidence: [{ source: 'session', line: 2, excerpt: expect.stringContaining('ls') }],
        },
      },
      skips: { outcome: 'skipped' },
      hangs: { outcome: 'error', message: expect.stringContaining('Timed out after 0.5s') },
      agent: { outcome: 'pass', source: expect.stringMatching(/^agent-/) },
      size: { result: { data: { prompts: 1 } } },
      alerts: [{ alert: '__proto__', failed: 1 }],
    });
    const history = await client.queue.list.query({ state: 'processed' });
    expect(
      history.items.map(({ name, outcome, priority }) => `${name} ${outcome} ${priority}`).sort(),
    ).toEqual([
      'agent pass high',
      'cites fail high',
      'hangs error high',
      'size done high',
      'skips skipped high',
      'throws error high',
    ]);
    expect(JSON.stringify(await client.actions.run.mutate({ ...ref, name: 'echo' }))).toContain(
      '"output":"No"',
    );

    expect(await open()).toMatchObject({ cites: { result: { cached: true } }, alerts: [] });
    grow();
    expect(await open()).toMatchObject({
      size: { result: { data: { prompts: 2 } } },
      alerts: [{ failed: 1 }],
    });
    const item = { kind: 'evals', name: 'cites' };
    expect(await settled(client.results.rerun.mutate({ ...ref, item, wait: true }))).toMatchObject({
      cites: { result: { cached: false } },
      alerts: [],
    });
    expect((await settled(client.results.rerun.mutate({ ...ref, wait: true }))).alerts).toHaveLength(1);

    box.evals(evals.replace("message: 'No'", "message: 'Never'"));
    deploy();
    await server.printed(/Reloaded/);
    expect(await open()).toMatchObject({
      cites: { message: 'Never', reason: 'code changed' },
      size: { result: { cached: true } },
      alerts: [],
    });
  });

  test('orders, upgrades, de-duplicates, pauses and cancels', async ({ box }) => {
    const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((id) => box.session(id));
    box.evals(`app.eval('waits', async ({ sessionId, signal, entries }) => {
        log('start ' + sessionId);
        signal.addEventListener('abort', () => log('abort ' + sessionId));
        await gate(sessionId);
        return { pass: true, message: JSON.stringify(entries[0].message.content) };
      });`);
    const { server } = await start(box, 1, '--queue-interval', '3600');
    const { queue, results } = server.client;
    const listed = async (state) => (await queue.list.query({ state })).items;
    const logReaches = (...entries) => expect.poll(() => box.logged()).toEqual(entries);

    await logReaches('start d');
    await server.until(({ pending }) => pending === 3);
    for (const { ref } of [a, a, d]) await results.ensure.mutate(ref);
    expect((await listed('pending')).map((job) => `${job.sessionId} ${job.priority}`)).toEqual([
      'a high',
      'c low',
      'b low',
    ]);

    await queue.pause.mutate();
    box.open('d');
    expect(await server.until(({ processing }) => processing === 0)).toMatchObject({ pending: 3 });
    await queue.cancel.mutate({ id: (await listed('pending')).at(1).id });
    await queue.resume.mutate();
    await logReaches('start d', 'start a');

    await queue.pause.mutate();
    await queue.cancel.mutate({ id: (await listed('processing'))[0].id });
    await logReaches('start d', 'start a', 'abort a');

    // Rewritten under its pin, at the same length.
    writeFileSync(b.path, readFileSync(b.path, 'utf8').replace('Work on b', 'Work on z'));
    for (const gate of ['a', 'b']) box.open(gate);
    await queue.resume.mutate();
    const graded = await results.ensure.mutate({ ...b.ref, wait: true });
    expect(byName(graded).waits.message).toContain('Work on z');
    await server.idle();
    for (const { ref } of [a, c]) expect(byName(await results.get.query(ref)).waits.state).toBe('idle');
    expect(box.logged().filter((entry) => entry === 'start d')).toHaveLength(1);
  });

  test('fills every slot from one session, counts retries, and blames a crash on its job', async ({
    box,
  }) => {
    const [quick, slow, crash, retry] = ['quick', 'slow', 'crash', 'retry'].map((id) => box.session(id));
    box.evals(`for (const name of ['x', 'y', 'z']) app.eval(name, ({ sessionId }) => {
        if (sessionId === 'crash' && name === 'y') process.exit(3);
        if (sessionId !== 'slow') return { pass: true };
        log(name);
        return gate('slow').then(() => ({ pass: true }));
      });
      app.eval('flaky', ({ sessionId }) => {
        if (sessionId !== 'retry') return { pass: true };
        log('attempt');
        throw new Error('Again');
      }, { retries: 1, condition: ({ sessionId }) => sessionId !== 'slow' });`);
    const { server } = await start(box, 3);
    const { results } = server.client;
    const outcomes = async ({ ref }) =>
      (await results.ensure.mutate({ ...ref, wait: true })).items.map(({ outcome }) => outcome);

    // From here on they are known to be quick, and leave in one batch.
    expect(await outcomes(quick)).toEqual(['pass', 'pass', 'pass', 'pass']);
    const waited = outcomes(slow);
    await expect.poll(() => box.logged().sort()).toEqual(['x', 'y', 'z']);
    box.open('slow');
    expect(await waited).toEqual(['pass', 'pass', 'pass', 'skipped']);

    await results.rerun.mutate({ ...quick.ref, wait: true });
    expect(await outcomes(crash)).toEqual(['pass', 'error', 'pass', 'pass']);
    expect(await outcomes(retry)).toEqual(['pass', 'pass', 'pass', 'error']);
    expect(box.logged().filter((entry) => entry === 'attempt')).toHaveLength(2);
  });
});
