import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { SessionBuilder } from './index.ts';

const root = mkdtempSync(join(tmpdir(), 'claudeye-builder-'));
afterAll(() => rmSync(root, { recursive: true }));

const newDir = () => mkdtempSync(join(root, 'projects-'));
const readLines = (path) => readFileSync(path, 'utf8').trimEnd().split('\n').map(JSON.parse);

test('writes a line per block, with one id and usage per response', () => {
  const { path } = new SessionBuilder()
    .prompt('List the files')
    .think('ls will do')
    .reply('Listing them.')
    .tool('Bash', { command: 'ls' }, 'a.txt')
    .reply('There is one.')
    .write(newDir());
  const lines = readLines(path);
  const [, thinking, text, call, result, last] = lines.map((line) => line.message);

  expect([text.id, call.id]).toEqual([thinking.id, thinking.id]);
  expect(call.usage).toEqual(thinking.usage);
  expect(last.id).not.toBe(call.id);
  expect(result.content[0]).toMatchObject({ tool_use_id: call.content[0].id, content: 'a.txt' });
  expect(lines.map((line) => line.parentUuid)).toEqual([
    null,
    ...lines.slice(0, -1).map((line) => line.uuid),
  ]);
});

test('writing as the session goes gives the same bytes as writing at its end', () => {
  const start = () => new SessionBuilder().prompt('One').reply('Done.');
  const finish = (builder) => builder.prompt('Two').edit('a.ts', 'a', 'b').compact().apiError();
  const dir = newDir();
  const live = start();
  live.write(dir);

  expect(readFileSync(finish(live).write(dir).path, 'utf8')).toBe(
    readFileSync(finish(start()).write(newDir()).path, 'utf8'),
  );
});

test('a subagent gets its own file, within the time of its call', () => {
  const { path } = new SessionBuilder()
    .prompt('Look around')
    .subagent('Explore', 'Find the config', (agent) => agent.reply('It is in etc.'), { agentId: 'a1' })
    .write(newDir());
  const [, call, result] = readLines(path);
  const [first, last] = readLines(path.replace('.jsonl', '/subagents/agent-a1.jsonl'));

  expect(result.toolUseResult).toMatchObject({ agentId: 'a1', content: [{ text: 'It is in etc.' }] });
  expect(last).toMatchObject({ isSidechain: true, agentId: 'a1', sessionId: call.sessionId });
  const times = [call, first, last, result].map((line) => line.timestamp);
  expect(times).toEqual(times.toSorted());
});
