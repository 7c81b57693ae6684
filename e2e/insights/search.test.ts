import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from '../support/test.ts';

async function serveIndexed(box, total) {
  const { client } = await box.serve();
  const search = (query) => client.sessions.search.query({ query });
  await expect.poll(async () => (await search('')).searchIndex).toEqual({ indexed: total, total });
  return { search, ids: async (query) => (await search(query)).items.map(({ sessionId }) => sessionId) };
}

const marked = ({ segments }) => segments.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join('');

const TEXTS = {
  code: 'Call readConfigFile() in src/app.ts, then git commit --no-verify',
  plus: 'Port it to C++ with a => b',
  plain: 'Port it to C and verify nothing',
  japanese: 'ユーザー認証を修正してください',
  korean: '로그인을 고쳐 주세요',
  russian: 'Исправь ОШИБКУ входа',
  greek: 'Η ΟΔΟΣ είναι κλειστή',
  accents: 'Ouvre le cafe\u0301 à İstanbul 🎉',
  syntax: 'Say "hi" AND title:x NEAR(y) 100% <b>bold</b>',
};

const FINDS = [
  ['readconfigfile', 'code', '[readConfigFile]'],
  ['config', 'code', 'read[Config]File'],
  ['src/app.ts', 'code', '[src/app.ts]'],
  ['--no-verify', 'code', '[--no-verify]'],
  ['comm git', 'code', '[git] [comm]it'],
  ['c++', 'plus', '[C++]'],
  ['=>', 'plus', 'a [=>] b'],
  ['"c and verify"', 'plain', '[C and verify]'],
  ['認証', 'japanese', 'ユーザー[認証]を'],
  ['로그인', 'korean', '[로그인]을'],
  ['ошибк', 'russian', '[ОШИБК]У'],
  ['οδος', 'greek', '[ΟΔΟΣ]'],
  ['cafe istanbul', 'accents', '[café] à [İstanbul]'],
  ['🎉', 'accents', '[🎉]'],
  ['title:x NEAR(y) AND', 'syntax', '[AND] [title:x] [NEAR(y)]'],
  ['<b>', 'syntax', '[<b>]bold</b>'],
];

test('search finds code and any script, and takes any text as a query', async ({ box }) => {
  for (const [id, text] of Object.entries(TEXTS)) box.session(id, (s) => s.prompt(text).reply('Done.'));
  const { search, ids } = await serveIndexed(box, Object.keys(TEXTS).length);

  for (const [query, sessionId, snippet] of FINDS) {
    const { items } = await search(query);
    expect(items, query).toMatchObject([{ sessionId }]);
    expect(marked(items[0].snippets[0])).toContain(snippet);
  }
  expect(await ids('"verify and"')).toEqual([]);
  expect(await ids('port 認証')).toEqual([]);

  const piece = fc.oneof(
    fc.constantFrom(...'"*^:-()\\\0 \ud800', 'NOT', 'OR'),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => (await search(pieces.join(''))).total >= 0),
  );
});

test('snippets name their place, in a subagent or deep in a long reply, and tool output is left out', async ({
  box,
}) => {
  const long = `${'filler '.repeat(1712)}across the seam ${'filler '.repeat(9000)}finale`;
  const { path } = box.session('one', (s) =>
    s
      .prompt('Look around')
      .tool('Bash', { command: 'ls' }, 'walrus')
      .subagent('Explore', 'Look', (agent) => agent.reply('A heron.'), { agentId: 'a1' })
      .reply(long),
  );
  const { search, ids } = await serveIndexed(box, 1);
  const first = async (query) => (await search(query)).items[0].snippets[0];

  expect(await first('heron')).toMatchObject({ source: 'agent-a1', line: 2, role: 'reply' });
  expect(await first('finale')).toMatchObject({
    source: 'session',
    line: readFileSync(path, 'utf8').split('\n').length - 1,
  });
  expect(marked(await first('"across the seam"'))).toMatch(/^….*\[across the seam\].*…$/);
  expect(await ids('around finale heron')).toEqual(['one']);
  expect(await ids('walrus')).toEqual([]);
});

test('the index follows a session that grows, shrinks, goes and comes back, and a cleared cache', async ({
  box,
}) => {
  const session = box.session('one', (s) => s.prompt('About herons').reply('Done.'));
  const original = readFileSync(session.path);
  const { ids, search } = await serveIndexed(box, 1);

  session.grow(`About ${'many '.repeat(5000)} otters`);
  await expect.poll(() => ids('herons otters')).toEqual(['one']);
  writeFileSync(session.path, original);
  await expect.poll(() => ids('otters')).toEqual([]);

  rmSync(session.path);
  await expect.poll(async () => (await search('')).items).toMatchObject([{ state: 'deleted' }]);
  expect(await ids('herons')).toEqual([]);
  writeFileSync(session.path, original);
  await expect.poll(() => ids('herons')).toEqual(['one']);

  expect((await box.cli([...box.flags, '--cache-clear'])).code).toBe(0);
  await expect.poll(() => ids('herons')).toEqual(['one']);
});

test('indexing does not wait for evals that are themselves waiting', async ({ box }) => {
  box.evals(`app.eval('slow', async () => { await gate('never'); });`);
  for (const id of ['a', 'b', 'c', 'd', 'e']) box.session(id);
  const { client } = await box.serve('--queue-interval', '60');

  await expect.poll(async () => (await client.sessions.search.query({ query: 'work' })).total).toBe(5);
});
