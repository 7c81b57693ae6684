import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from '../support/test.ts';

function expectRefusal({ code, stdout, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
}

describe('bad input gets one line and exit code 2', () => {
  test.for([
    [['--evalz', 'x'], /unknown option '--evalz'/],
    [['--port', '70000'], /--port.*0 to 65535/],
    [['--queue-concurrency', '0'], /--queue-concurrency/],
    [['--queue-interval', 'soon'], /--queue-interval/],
    [['--auth-user', 'secret'], /^error: --auth-user takes user:password(?!.*secret)/],
    [['--host', '0.0.0.0'], /--host 0.0.0.0.*--auth-user/],
    [['run', '--format', 'yaml'], /--format.*table, jsonl, junit, csv/],
    [['run', '--fail-under', '90'], /--fail-under.*0\.9/],
    [['run', '--since', '2026-02-31'], /--since/],
    [['run', '--project', 'other'], /No session.*--project/],
    [['rnu'], /rnu/],
    [['--evals', 'missing.js'], /missing\.js.*no such file/],
    [['-p', 'missing'], /projects directory .*missing does not exist/],
    [['--cache-path', 'projects/cache'], /inside the projects directory/],
  ])('%j', async ([args, message], { box }) => {
    box.session('s');
    expectRefusal(await box.cli([...box.flags, ...args]), message);
  });

  test('a wrong value in the environment', async ({ box }) => {
    expectRefusal(await box.cli(box.flags, { CLAUDEYE_MAX_QUEUE_ITEMS: '-1' }), /CLAUDEYE_MAX_QUEUE_ITEMS/);
  });

  test.for([
    ['\napp.eval("a", () => {', /evals\.mjs:6: SyntaxError/],
    ['app.eval("a");', /evals\.mjs:5: TypeError: eval\("a"\): function must be a function/],
    ['app.eval("a", () => 1, { scope: "all" });', /evals\.mjs:5: .*scope must be/],
  ])('the evals file %j', async ([body, message], { box }) => {
    box.evals(body);
    expectRefusal(await box.cli(box.flags), message);
  });

  test('an unreadable projects directory, and an unwritable cache', async ({ box }) => {
    box.obeyPermissions();
    mkdirSync(box.cache, { mode: 0o500 });
    expectRefusal(await box.cli(box.flags), /cache .* cannot be written/);
    chmodSync(box.projects, 0o300);
    expectRefusal(await box.cli(box.flags), /projects directory .* cannot be read/);
    chmodSync(box.projects, 0o700);
  });

  test('a named port that is busy', async ({ box }) => {
    const taken = createServer().listen(0, '127.0.0.1');
    await once(taken, 'listening');
    const { port } = taken.address();
    expectRefusal(await box.cli([...box.flags, '--port', String(port)]), new RegExp(`${port}`));
    taken.close();
  });

  test('no session to run on', async ({ box }) => {
    expectRefusal(await box.cli(['run']), /No session in .*\.claude.projects.*--demo/);
    box.write('projects/app/capture.jsonl', '{"type":"system","subtype":"init","session_id":"x"}\n');
    expectRefusal(await box.cli(['run', ...box.flags]), /stream-json/);
  });
});

test('the environment stands in for flags, and flags win', async ({ box }) => {
  box.session('s');
  const env = {
    CLAUDEYE_EVALS_MODULE: box.evals(`app.eval('a', () => ({ pass: true })).alert('b', () => {});`),
    CLAUDE_PROJECTS_PATH: box.projects,
    CLAUDEYE_CACHE_PATH: box.cache,
    CLAUDEYE_QUEUE_INTERVAL: '30',
    CLAUDEYE_MAX_QUEUE_ITEMS: '7',
    CLAUDEYE_QUEUE_SETTLE: '',
  };
  const server = box.start(['--port', '0', '--queue-interval', '45'], env);
  const [, url] = await server.printed(/listening on (\S+)[\s\S]*Cache/);
  for (const fact of [
    `1 transcript in ${box.projects}`,
    '1 eval, 1 alert',
    'every 45s, up to 7 jobs',
    box.cache,
  ]) {
    expect(server.stdout).toContain(fact);
  }
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect((await (await fetch(`${url}/trpc/queue.status`)).json()).result.data).toMatchObject({
    concurrency: 2,
  });
  expect(await server.stop()).toBe(0);
});

test("it finds Claude Code's own folder, and points to --demo while there is none", async ({ box }) => {
  const config = join(box.dir, 'config');
  const server = box.start(['--port', '0'], { CLAUDE_CONFIG_DIR: config });
  const [, url] = await server.printed(/listening on (\S+)[\s\S]*--demo/);
  box.session('s');
  mkdirSync(config);
  renameSync(box.projects, join(config, 'projects'));
  await expect
    .poll(async () => (await (await fetch(`${url}/trpc/sessions.list`)).json()).result.data.total)
    .toBe(1);
  expect(server.stderr).toBe('');
});

test('init writes a starter that runs, and never overwrites', async ({ box }) => {
  box.session('s');
  expect((await box.cli(['init'])).code).toBe(0);
  expect((await box.run('--evals', 'my-evals.js')).code).toBe(0);
  const mine = box.write('my-evals.js', 'Mine');
  expectRefusal(await box.cli(['init']), /already exists/);
  expect(readFileSync(mine, 'utf8')).toBe('Mine');
});

test('--help names every command and variable', async ({ box }) => {
  const { code, stdout } = await box.cli(['--help']);
  expect(code).toBe(0);
  for (const word of ['run', 'init', 'compare', 'CLAUDEYE_AUTH_USERS', 'CLAUDEYE_QUEUE_HISTORY_TTL'])
    expect(stdout).toContain(word);
});
