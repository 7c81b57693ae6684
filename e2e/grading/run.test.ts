import { appendFileSync, utimesSync } from 'node:fs';
import { expect, test } from '../support/test.ts';

const NASTY = '=1+1 <b>&amp;</b> "q" \u001b[31m\nnext';

function threeOfFour(box) {
  for (const id of ['a', 'b', 'c']) box.session(id);
  box.session('bad', undefined, { projectName: 'other' });
  box.evals(`console.log('at load');
    app.eval('good', ({ sessionId, entries }) => { console.log('noise');
      return { pass: sessionId !== 'bad', message: ${JSON.stringify(NASTY)}, evidence: [entries[0]] }; });
    app.eval('skips', () => ({ skip: 'No' })).enrich('facts', () => ({ n: 1 }));`);
  return (...args) => box.cli(['run', ...box.flags, ...args]);
}

test('the exit code follows the verdicts, cached ones too', async ({ box }) => {
  const run = threeOfFour(box);
  const codes = [];
  for (const args of [[], [], ['--fail-under', '0.75'], ['--fail-under', '76%'], ['--project', 'app']]) {
    codes.push((await run(...args)).code);
  }
  expect(codes).toEqual([1, 1, 0, 1, 0]);

  box.evals(`app.enrich('throws', () => { throw new Error('No'); });`);
  expect(await run('--fail-under', '0')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('4× throws: No'),
  });
});

test('--session and --since choose sessions', async ({ box }) => {
  threeOfFour(box);
  const ids = async (...args) => (await box.run(...args)).rows.map(({ sessionId }) => sessionId);
  expect(await ids('--session', 'b')).toEqual(['b']);
  expect(await ids('--since', '2026-06-03T00:00Z')).toEqual(['c', 'bad']);
});

test('the report alone goes to standard output, and text stays text in each format', async ({ box }) => {
  const run = threeOfFour(box);
  const table = await run();
  expect(table.stderr).toBe(`at load\n${'noise\n'.repeat(4)}`);
  expect(table.stdout).toMatch(/good +75\.0% +3 +1 +0 +0\n/);
  expect(table.stdout).toMatch(/Work on bad\n +other\/bad\n.*good: =1\+1 <b>.* next \(line 1\)/);
  expect(table.stdout).not.toMatch(/noise|at load/);
  expect(table.stdout).not.toContain('\u001b');

  const { rows } = await box.run();
  expect(Object.keys(rows[0])).toEqual([
    'projectName',
    'sessionId',
    'contentHash',
    'evalSummary',
    'enrichSummary',
  ]);
  expect(rows[0].evalSummary.results[0].message).toBe(NASTY);

  const junit = (await run('--format', 'junit')).stdout;
  expect(junit).toContain('<testsuite name="other/bad" tests="2" failures="1" errors="0" skipped="1">');
  expect(junit).toContain(
    '<failure message="=1+1 &lt;b&gt;&amp;amp;&lt;/b&gt; &quot;q&quot; \ufffd[31m\nnext">session:1: Work on bad<',
  );

  const csv = (await run('--format', 'csv')).stdout;
  expect(csv).toMatch(
    /^projectName,sessionId,kind,name,source,outcome,score,message,data,durationMs,cached\n/,
  );
  expect(csv).toContain(`other,bad,eval,good,session,fail,0,"'=1+1 <b>&amp;</b> ""q""`);
  expect(csv).toMatch(/app,a,enrichment,facts,session,done,,,"\{""n"":1\}",[\d.]+,true\n/);
});

test('a broken line, a file that is no session and one that is too large stop nothing else', async ({
  box,
}) => {
  const broken = box.session('broken', (session) => session.prompt('Go').raw('{oops').reply('Done.'));
  appendFileSync(broken.path, '{"type":"user","unfinished');
  box.session('large', (session) => session.prompt('x'.repeat(200_000)));
  box.write('projects/app/empty.jsonl', '');
  box.evals(`app.eval('a', ({ stats }) => ({ pass: stats.turnCount === 1 }));`);

  const { code, results, stderr } = await box.run('--max-session-mb', '0.1');
  expect(results).toMatchObject([{ sessionId: 'broken', pass: true }]);
  expect(stderr).toMatch(/app\/large was not graded.*--max-session-mb/);
  expect(code).toBe(1);

  const { client } = await box.serve('--max-session-mb', '0.1');
  expect(await client.sessions.get.query(broken.ref)).toMatchObject({ skippedLines: 1 });
  await expect(client.results.ensure.mutate({ ...broken.ref, sessionId: 'large' })).rejects.toThrow(
    '--max-session-mb',
  );
  expect((await box.run()).rows).toHaveLength(2);
});

test('--demo grades generated sessions with the built-in checks', async ({ box }) => {
  const { code, stdout } = await box.cli(['run', '--demo']);
  expect(stdout).toMatch(/Failed: 240 sessions graded, \d+ with a failure\.\n$/);
  expect(code).toBe(1);
});

test('an error that the hook also discards is tried once per run', async ({ box }) => {
  box.session('s');
  box.evals(`app.eval('judge', () => { log('try'); throw new Error('429'); });
    app.cacheInvalidation(() => new Promise((resolve) => setTimeout(resolve, 300, true)));`);
  await box.run();
  await box.run();
  expect(box.logged()).toEqual(['try', 'try']);
});

test('a skip that is not set hides no failure', async ({ box }) => {
  box.session('s');
  box.evals(`for (const skip of [null, false, '']) app.eval(typeof skip, () => ({ pass: false, skip }));`);
  expect((await box.run()).rows[0].evalSummary).toMatchObject({ failCount: 3 });
});

test('--since leaves out an old session that is too large, and is named when nothing is left', async ({
  box,
}) => {
  utimesSync(box.session('old', (session) => session.prompt('x'.repeat(2 ** 20))).path, 1000, 1000);
  const { code, stderr } = await box.run('--since', '1d', '--max-session-mb', '1');
  expect([code, stderr]).toEqual([2, expect.stringContaining('matches --since')]);
});

test('the table says where an eval threw, and slips in the evals file are named', async ({ box }) => {
  box.session('s');
  box.evals(`app.eval('typo', ({ session }) => session.toolcalls.length, { timeout: 5 });`);
  const { stdout, stderr } = await box.cli(['run', ...box.flags]);
  expect(stdout).toMatch(/1× typo: .*\n\s+at .*evals\.mjs:5:/);
  expect(stderr.match(/ignores the option timeout/g)).toHaveLength(1);

  for (const check of ['allChecks', 'stuckLoop']) {
    box.evals(`import { ${check} } from 'claudeye/checks'; app.use(${check});`);
    expect(await box.run()).toMatchObject({ code: 2, stderr: expect.stringContaining(`use(${check}())`) });
  }
});
