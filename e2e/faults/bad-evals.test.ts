import { byName } from '../support/results.ts';
import { describe, expect, test } from '../support/test.ts';

const SLEEP = `process.getBuiltinModule('child_process').execSync('sleep 600')`;
const HOARD = 'for (const all = []; ; ) all.push(new Array(1e6).fill(all.length))';

/** Statements that no function should hold, and what the error then says. */
const FAULTS = {
  'an endless loop': ['for (;;);', /Timed out/],
  'an endless loop after a wait': ['await new Promise(setImmediate); for (;;);', /Timed out/],
  'a promise that never settles': ['await new Promise(() => {});', /Timed out/],
  'a hanging execSync': [`${SLEEP};`, /Timed out/],
  'process.exit': ['try { process.exit(3); } catch {}', /process\.exit\(3\)/],
  'a throw in a timer': [`setTimeout(() => { throw new Error('Stray'); }, 5);`, /Stray/],
  'an unhandled rejection': [`Promise.reject(new Error('Stray'));`, /Stray/],
  'a heap overflow': [`${HOARD};`, /out of memory/],
};

const hangs = (message) => message.source.includes('Timed');

/** A short limit for what hangs, and none to speak of for what must fail in another way. */
function limitsFor(box, message) {
  box.env.NODE_OPTIONS = '--max-old-space-size=128';
  return ['--item-timeout', hangs(message) ? '1' : '60'];
}

describe.concurrent.for(Object.entries(FAULTS))('%s', ([, [fault, message]]) => {
  test('in an eval or a condition errors that job alone', async ({ box, expect }) => {
    for (let n = 0; n < 12; n++) box.session(`s${n}`);
    box.evals(`const misbehave = async (id, guilty) => { if (id === guilty) { ${fault} } };
      app.eval('bad', async ({ sessionId }) => { await misbehave(sessionId, 's6'); return { pass: true }; },
        { condition: async ({ sessionId }) => { await misbehave(sessionId, 's3'); return true; } });
      app.eval('waits', async () => { await new Promise((r) => setTimeout(r, 20)); return { pass: true }; });
      app.eval('quick', ({ entries }) => ({ pass: entries.length === 2 }));`);
    const { client, idle } = await box.serve(
      '--queue-interval',
      '600',
      '--queue-concurrency',
      '4',
      ...limitsFor(box, message),
    );
    await idle();

    const { items } = await client.queue.list.query({ state: 'processed', limit: 100 });
    const errored = items.filter(({ outcome }) => outcome !== 'pass');
    expect(items).toHaveLength(36);
    expect(errored.map(({ sessionId, name }) => `${sessionId}/${name}`).sort()).toEqual(['s3/bad', 's6/bad']);
    for (const { error, stack } of errored) {
      expect(error).toMatch(message);
      expect(stack).toMatch(/evals\.mjs:[56]/);
      expect(stack).not.toMatch(/worker\.js/);
    }
  });

  test('in a hook or an alert is reported, and costs nothing else', async ({ box, expect }) => {
    const { ref } = box.session('s');
    box.session('gated');
    box.evals(`const misbehave = async () => { ${fault} };
      app.eval('a', () => { log('ran'); return { pass: true }; });
      app.queueCondition(async ({ sessionId }) => { if (sessionId === 'gated') await misbehave(); return true; });
      app.cacheInvalidation(async () => { await misbehave(); return true; });
      app.alert('bad', misbehave).alert('good', () => log('good'));`);
    const { client, idle } = await box.serve('--queue-interval', '600', ...limitsFor(box, message));
    await idle();
    const { evalSummary } = await client.results.ensure.mutate({ ...ref, wait: true });

    expect(evalSummary.results).toMatchObject([{ pass: true, cached: true }]);
    expect(box.logged()).toEqual(['ran', 'good']);
    expect((await client.alerts.list.query({ state: 'failed' })).items).toMatchObject([
      { alert: 'bad', error: expect.stringMatching(message) },
    ]);
    expect((await client.queue.status.query()).problems).toMatchObject([
      { kind: 'queueCondition', message: expect.stringMatching(message) },
      { kind: 'cacheInvalidation', message: expect.stringMatching(message) },
    ]);
  });

  test('at load names the file, with exit code 2', async ({ box, expect }) => {
    box.session('s');
    box.evals(fault);
    const { code, stderr } = await box.run(...limitsFor(box, message));
    expect(stderr).toMatch(/^error: .*evals\.mjs/m);
    expect(stderr).toMatch(hangs(message) ? /did not finish loading/ : message);
    expect(code).toBe(2);
  });
});

test('with every worker stuck, sessions are still indexed and the API answers', async ({ box }) => {
  for (const id of ['a', 'b']) box.session(id);
  box.evals(`app.eval('stuck', () => { log(1); ${SLEEP}; });`);
  const { client } = await box.serve('--queue-interval', '600');
  await expect.poll(() => box.logged()).toHaveLength(2);
  const { ref } = box.session('new');
  expect(await client.sessions.get.query(ref)).toMatchObject({ title: 'Work on new' });
  expect((await client.sessions.list.query()).total).toBe(3);
});

test('a time-out aborts the signal, and is not charged for waiting in the queue', async ({ box }) => {
  box.session('s');
  box.evals(`
    app.eval('slow', ({ signal }) => new Promise(() => signal.addEventListener('abort', () => log(signal.reason.name))), { timeoutMs: 600 });
    app.eval('next', async () => { await new Promise(setImmediate); return { pass: true }; }, { timeoutMs: 500 });`);
  const { results } = await box.run('--queue-concurrency', '1');
  expect(results).toMatchObject([{ error: expect.stringContaining('0.6s') }, { pass: true }]);
  expect(box.logged()).toEqual(['TimeoutError']);
});

test('a flood of console output does no harm', async ({ box }) => {
  box.session('s');
  box.evals(
    `app.eval('loud', () => { for (let n = 0; n < 20_000; n++) console.log('x'.repeat(999)); return { pass: true }; });`,
  );
  const { code, results, stderr } = await box.run();
  expect({ code, results }).toMatchObject({ code: 0, results: [{ pass: true }] });
  expect(stderr).toMatch(/^x{999}\n/);
});

test('a malformed return value is an error that says what is wrong', async ({ box }) => {
  const cases = {
    nothing: ['undefined', /must be \{ pass \} or \{ skip \}, not undefined/],
    bare: ['true', /not true/],
    text: [`{ pass: 'false' }`, /pass must be true or false, not 'false'/],
    nan: ['{ pass: true, score: NaN }', /score must be a number, not NaN/],
    bigint: ['{ pass: true, metadata: { n: 1n } }', /metadata cannot be stored.*BigInt/],
    circular: ['{ pass: true, metadata: globalThis }', /metadata cannot be stored.*circular/],
    huge: [`{ pass: true, message: 'x'.repeat(1e8) }`, /100,000,000 characters. The limit is 1,000,000/],
    evidence: ['{ pass: false, evidence: [1] }', /evidence must be a list of turns/],
    thrown: ['(() => { throw null; })()', /It threw null/],
  };
  box.session('s');
  box.evals(`${Object.entries(cases)
    .map(([name, [value]]) => `app.eval('${name}', () => (${value}));`)
    .join('\n')}
    app.enrich('nested', () => ({ list: [1] }));`);
  const { results, rows } = await box.run();

  for (const [name, [, message]] of Object.entries(cases)) {
    expect(byName(results)[name]).toMatchObject({
      pass: false,
      score: 0,
      error: expect.stringMatching(message),
    });
  }
  expect(byName(results).nested).toMatchObject({
    data: {},
    error: expect.stringContaining('The field "list"'),
  });
  expect(rows[0].evalSummary).toMatchObject({ passCount: 0, failCount: 0, errorCount: 9 });
});

test('no item can change what another sees', async ({ box }) => {
  box.session('s', (session) => session.prompt('One').reply('1').prompt('Two').reply('2'));
  box.evals(`
    app.eval('rearranges', ({ entries, session, stats }) => { entries.reverse(); session.turns.pop(); stats.models.length = 0; return { pass: true }; });
    app.eval('changes', ({ entries }) => { entries[0].message.content = 'Other'; return { pass: true }; });
    app.eval('sees', ({ entries, session, stats }) => ({ pass: entries[0].message.content === 'One' && session.turns.length === 2 && stats.models.length === 1 }));`);
  const { results } = await box.run('--queue-concurrency', '1');
  expect(results).toMatchObject([
    { pass: true },
    { error: expect.stringContaining('structuredClone') },
    { pass: true },
  ]);
});

test('any name works', async ({ box }) => {
  const names = ['../../x', '__proto__', 'constructor', '', `"';--\n😀`];
  const { ref } = box.session('__proto__');
  box.evals(`for (const name of ${JSON.stringify(names)}) {
      app.eval(name, () => ({ pass: true })).enrich(name, () => ({ [name]: 1 })).alert(name, () => log(name));
      app.action(name, ({ evalResults }) => ({ status: 'success', output: evalResults[name].name }));
    }`);
  const { rows } = await box.run();
  expect(rows[0].enrichSummary.results.map(({ name, data }) => [name, Object.keys(data)])).toEqual(
    names.map((name) => [name, [name]]),
  );
  expect(box.logged().sort()).toEqual(names.toSorted());

  const { client } = await box.serve();
  for (const name of names) expect((await client.actions.run.mutate({ ...ref, name })).output).toBe(name);
  expect((await client.results.get.query(ref)).evalSummary).toMatchObject({ passCount: names.length });
});
