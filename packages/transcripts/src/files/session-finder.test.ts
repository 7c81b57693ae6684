import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { agent, EXCHANGE, jsonl, projects } from '../../test/fixtures.ts';
import { defaultProjectsDirs, SessionFinder } from '../index.ts';

const idsOf = ({ sessions }) => sessions.map(({ sessionId }) => sessionId);

test("the default directories are Claude Code's", () => {
  expect(defaultProjectsDirs({}, '/h')).toEqual([
    join('/h/.claude/projects'),
    join('/h/.config/claude/projects'),
  ]);
  expect(defaultProjectsDirs({ CLAUDE_CONFIG_DIR: '/c' }, '/h')).toEqual([resolve('/c/projects')]);
});

test('a session is its main file and its agents in every layout, and nothing else', () => {
  const own = [
    's.jsonl',
    'agent-flat.jsonl',
    's/subagents/agent-a1.jsonl',
    's/subagents/agent-a1.meta.json',
    's/subagents/workflows/wf_1/agent-a2.jsonl',
  ];
  const orphans = ['agent-lost.jsonl', 'gone/subagents/agent-a3.jsonl'];
  const others = [
    's/subagents/workflows/wf_1/journal.jsonl',
    's/tool-results/agent-x.jsonl',
    'memory/a.jsonl',
    'index.json',
  ];
  const { finder, write, find } = projects({ '.DS_Store': '' });
  for (const name of [...own, ...others]) write(`p/${name}`, EXCHANGE);
  for (const name of orphans) write(`p/${name}`, agent('Look', 'Found', { sessionId: 'gone' }));

  const size = jsonl(EXCHANGE).length;
  const session = { sessionId: 's', files: own.map((name) => ({ name, size })), bytes: size * own.length };
  expect(finder.projects()).toEqual(['p']);
  expect(finder.scanProject('p')).toMatchObject({
    sessions: [session],
    ignored: orphans.map((name) => ({ name, reason: 'an agent file with no parent session' })),
  });
  expect(find()).toMatchObject(session);
});

test('a folder whose listing is remembered still shows what comes and goes', async () => {
  const { root, write, find } = projects({ 'p/s.jsonl': EXCHANGE });
  // A listing is remembered once the folder's time can be trusted, as a file's stamp is.
  const settle = () => vi.waitUntil(() => find().stamp, 10_000);
  await settle();
  write('p/agent-late.jsonl', EXCHANGE);
  expect(find().files).toHaveLength(2);
  await settle();
  rmSync(join(root, 'p/s.jsonl'));
  expect(find()).toBeUndefined();
});

test('a large project is scanned with pauses, to the same result', async () => {
  const { finder } = projects(
    Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`p/s${n}.jsonl`, ''])),
  );
  const pause = vi.fn();
  expect(idsOf(await finder.scanProjectGently('p', pause))).toEqual(idsOf(finder.scanProject('p')));
  expect(pause.mock.calls.length).toBeGreaterThan(2);
});

test('a flat agent file joins its session once it names it', () => {
  const { write, find } = projects({ 'p/s.jsonl': EXCHANGE, 'p/agent-a.jsonl': '' });
  expect(find().files).toHaveLength(1);
  write('p/agent-a.jsonl', `broken\n${jsonl(agent('x'.repeat(1e6), 'Found'))}`);
  expect(find().files).toHaveLength(2);
});

test('names are data', () => {
  const { find } = projects({ '__proto__/constructor.jsonl': EXCHANGE, 'мой проект/..会话.jsonl': EXCHANGE });
  expect(find('constructor', '__proto__')).toMatchObject({ sessionId: 'constructor' });
  expect(find('..会话', 'мой проект')).toMatchObject({ projectName: 'мой проект' });
});

test('no name leads outside its project', () => {
  const { root } = projects({ 's.jsonl': EXCHANGE, 'in/s.jsonl': EXCHANGE, 'in/p/s.jsonl': EXCHANGE });
  const finder = new SessionFinder([join(root, 'in')]);
  for (const projectName of ['..', '.', '', 'p/..', 'p/', '../in/p', 'p\0', root, 'p'.repeat(999)]) {
    expect(finder.find({ projectName, sessionId: 's' })).toBeUndefined();
    expect(finder.scanProject(projectName).sessions).toEqual([]);
  }
  for (const sessionId of ['../s', '../../s', './s', 's\0', join(root, 's'), '']) {
    expect(finder.find({ projectName: 'p', sessionId })).toBeUndefined();
  }
});

test('links are followed, and what is not a file stops nothing', () => {
  const { root, finder } = projects({ 'p/s.jsonl': EXCHANGE });
  const path = (name) => join(root, 'p', name);
  symlinkSync(join(root, 'p'), join(root, 'linked'));
  symlinkSync('loop', join(root, 'loop'));
  symlinkSync('s.jsonl', path('alias.jsonl'));
  symlinkSync('nowhere', path('dangling.jsonl'));
  symlinkSync('loop.jsonl', path('loop.jsonl'));
  mkdirSync(path('folder.jsonl'));
  mkdirSync(path('s/subagents'), { recursive: true });
  symlinkSync('.', path('s/subagents/workflows'));
  execFileSync('mkfifo', [path('agent-fifo.jsonl')]);

  expect(finder.projects().map((name) => idsOf(finder.scanProject(name)))).toEqual([
    ['alias', 's'],
    [],
    ['alias', 's'],
  ]);
  expect(finder.scanProject('p').ignored).toEqual([
    { name: 'agent-fifo.jsonl', reason: 'not a regular file' },
    { name: 'dangling.jsonl', reason: 'cannot be read (ENOENT)' },
    { name: 'folder.jsonl', reason: 'not a regular file' },
    { name: 'loop.jsonl', reason: 'cannot be read (ELOOP)' },
  ]);
});

test('directories are merged, the earlier one winning, and some may be missing', () => {
  const first = projects({ 'p/both.jsonl': EXCHANGE });
  const second = projects({ 'p/both.jsonl': EXCHANGE, 'p/own.jsonl': EXCHANGE, 'q/s.jsonl': EXCHANGE });
  const finder = new SessionFinder([first.root, join(first.root, 'missing'), second.root]);
  expect(finder.projects()).toEqual(['p', 'q']);
  expect(finder.scanProject('p').sessions).toMatchObject([
    { sessionId: 'both', dir: join(first.root, 'p') },
    { sessionId: 'own', dir: join(second.root, 'p') },
  ]);
  expect(finder.find({ projectName: 'p', sessionId: 'both' }).dir).toBe(join(first.root, 'p'));
});

describe('deleted or unreadable', () => {
  test('a project that is gone has no sessions, but a directory that is gone is an error', () => {
    const { root, finder } = projects();
    expect(finder.scanProject('p')).toEqual({ sessions: [], ignored: [] });
    rmSync(root, { recursive: true });
    expect(() => finder.projects()).toThrow('ENOENT');
    expect(() => finder.scanProject('p')).toThrow('ENOENT');
  });

  test('what cannot be listed does not pass for empty', () => {
    const { root, finder } = projects({
      'p/s.jsonl': EXCHANGE,
      'p/s/subagents/agent-a.jsonl': EXCHANGE,
      'p/fine.jsonl': EXCHANGE,
      'locked/s.jsonl': EXCHANGE,
    });
    for (const name of ['locked', 'p/s/subagents']) {
      chmodSync(join(root, name), 0);
      onTestFinished(() => chmodSync(join(root, name), 0o700));
    }
    if (process.geteuid() === 0) {
      // Nothing is locked to root, so become nobody.
      chmodSync(root, 0o755);
      process.seteuid(65534);
      onTestFinished(() => process.seteuid(0));
    }
    expect(() => finder.scanProject('locked')).toThrow('EACCES');
    expect(() => new SessionFinder([root, join(root, 'locked')]).projects()).toThrow('EACCES');
    expect(finder.scanProject('p')).toMatchObject({
      sessions: [{ sessionId: 'fine' }],
      ignored: [{ name: 's.jsonl', reason: 'its subagents folder cannot be read (EACCES)' }],
    });
  });
});

describe('stamps', () => {
  test('stay the same until a file changes, even to the same size and mtime', async () => {
    const { write, find } = projects({ 'p/s.jsonl': EXCHANGE });
    const stampAfter = async (text) => {
      utimesSync(write('p/s/subagents/agent-a.jsonl', text), 1, 1);
      return vi.waitUntil(() => find().stamp, 10_000);
    };
    const stamp = await stampAfter('one');
    expect(find().stamp).toBe(stamp);
    expect(await stampAfter('two')).not.toBe(stamp);
  });

  test('are empty just after a write', () => {
    const { write, find } = projects();
    vi.setSystemTime(statSync(write('p/s.jsonl', EXCHANGE)).ctimeMs + 10);
    onTestFinished(() => void vi.useRealTimers());
    expect(find().stamp).toBe('');
  });
});

test('a changed path leads to its project and session', () => {
  const { root, finder } = projects({ 'p/s.jsonl': EXCHANGE, 'p/agent-a.jsonl': agent('Look', 'Found') });
  const refOf = (name) => finder.refOf(join(root, name));
  const ref = { projectName: 'p', sessionId: 's' };
  for (const name of ['p/s.jsonl', 'p/agent-a.jsonl', 'p/s/subagents/workflows/w/agent-b.meta.json']) {
    expect(refOf(name)).toEqual(ref);
  }
  for (const name of ['', 'p', 'p/memory/a.jsonl', 'p/s/tool-results/a.txt', '../p/s.jsonl']) {
    expect(refOf(name)).toBeUndefined();
  }
  rmSync(join(root, 'p/agent-a.jsonl'));
  expect(refOf('p/agent-a.jsonl')).toEqual(ref);
  expect(['p', 'p/memory/a.md', '', '../p'].map((name) => finder.projectOf(join(root, name)))).toEqual([
    'p',
    'p',
    undefined,
    undefined,
  ]);
});
