import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Sandbox } from '../support/sandbox.ts';
import { installTarball, ROOT } from './install.ts';

const box = new Sandbox();
const installed = join(box.dir, 'node_modules/claudeye');
const TURNS = `app.eval('one-turn', ({ stats }) => ({ pass: stats.turnCount === 1 }))`;
let tarball: string;

beforeAll(() => {
  tarball = installTarball(box);
  box.session('only');
});
afterAll(() => box.dispose());

const node = (...args: string[]) => box.spawn(process.execPath, args);

async function expectSuccess(command) {
  expect(await command.exited, command.stdout + command.stderr).toBe(0);
  return command.stdout;
}

test('npx claudeye run grades', async () => {
  box.evals(TURNS);
  const command = box.spawn('npx', [
    '--offline',
    '--no',
    '--',
    'claudeye',
    'run',
    ...box.flags,
    '--format',
    'jsonl',
  ]);
  expect(JSON.parse(await expectSuccess(command)).evalSummary.passCount).toBe(1);
});

test.for([
  ['listen.mjs', `import { createApp } from 'claudeye'; import { usage } from 'claudeye/checks';`],
  ['listen.cjs', `const { createApp } = require('claudeye'); const { usage } = require('claudeye/checks');`],
])('node %s serves the dashboard and the API', async ([name, imports]) => {
  const file = box.write(
    name,
    `${imports} const app = createApp().use(usage()); ${TURNS}.listen(0, { open: false });`,
  );
  const server = node(file, '-p', box.projects, '--cache-path', box.cache);
  const [, url] = await server.printed(/listening on (http:\S+:\d+)/);

  const [, script] = (await (await fetch(url)).text()).match(/<script type="module"[^>]* src="(.+?)"/);
  expect((await fetch(url + script)).headers.get('content-type')).toContain('javascript');
  const ensure = `require('claudeye/client').createClient({ url: '${url}' }).results.ensure
    .mutate({ projectName: 'app', sessionId: 'only', wait: true }).then((results) => console.log(JSON.stringify(results)))`;
  expect(JSON.parse(await expectSuccess(node('-e', ensure)))).toMatchObject({
    evalSummary: { passCount: 1 },
    enrichSummary: { results: [{ name: 'usage' }] },
  });
  expect(await server.stop()).toBe(0);
  expect(server.stderr).toBe('');
});

test('a strict project compiles the examples and right calls, and no wrong call', async () => {
  cpSync(join(ROOT, 'examples'), join(box.dir, 'typed'), { recursive: true });
  cpSync(join(import.meta.dirname, 'fixtures'), join(box.dir, 'typed'), { recursive: true });
  box.write(
    'typed/required.cts',
    `import { createApp } from 'claudeye'; import { usage } from 'claudeye/checks'; createApp().use(usage());`,
  );
  box.write('typed/package.json', '{ "type": "module" }');
  const compilerOptions = {
    strict: true,
    skipLibCheck: false,
    checkJs: true,
    noEmit: true,
    module: 'node16',
    lib: ['es2022'],
    types: ['node'],
  };
  box.write('typed/tsconfig.json', JSON.stringify({ compilerOptions }));

  await expectSuccess(node(join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', 'typed'));
});

test('the declarations keep their doc comments', () => {
  const types = (name: string) => readFileSync(join(installed, `dist/types/${name}.d.ts`), 'utf8');
  expect(types('index')).toMatch(/\*\/\s+declare function createApp/);
  expect(types('checks')).toMatch(/\*\/\s+declare function allChecks/);
  expect(types('client')).toMatch(/\*\/\s+onProgress: "subscription"/);
});

test('publint finds nothing', async () => {
  const { messages } = await publint({ pkgDir: installed, pack: false, level: 'warning' });
  expect(messages).toEqual([]);
});

test('attw finds nothing', async () => {
  const attw = join(ROOT, 'e2e/node_modules/@arethetypeswrong/cli/dist/index.js');
  await expectSuccess(node(attw, tarball, '--no-definitely-typed'));
});

test('every bundled package has its licence notice', () => {
  const read = (name: string) => readFileSync(join(installed, 'dist', name), 'utf8');
  const bundles = readdirSync(join(installed, 'dist')).filter((name) => name.endsWith('.js'));
  // esbuild heads each module with its path.
  const paths = bundles.flatMap((name) => [
    ...read(name).matchAll(/^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)/gm),
  ]);
  const bundled = new Set(paths.map(([, name]) => name));
  const noticed = new Set(
    [...read('THIRD-PARTY-NOTICES.txt').matchAll(/^=+\n(\S+) /gm)].map(([, name]) => name),
  );

  expect(bundled).toContain('hono');
  expect([...bundled, 'solid-js', '@fontsource-variable/inter'].filter((name) => !noticed.has(name))).toEqual(
    [],
  );
});
