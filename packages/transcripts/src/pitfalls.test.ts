// Inputs that have broken other readers of Claude Code's transcripts.
import { constants } from 'node:buffer';
import { appendFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  agent,
  assistant,
  at,
  call,
  EXCHANGE,
  flatten,
  projects,
  queued,
  read,
  result,
  user,
} from '../test/fixtures.ts';
import { readDigest, readTranscript } from './index.ts';

describe('awkward bytes', () => {
  test('U+2028 does not end a line', () => {
    const session = read([user('one\u2028two')]);
    expect(session).toMatchObject({ title: 'one two', skippedLines: 0, turns: [{ prompt: 'one\u2028two' }] });
  });

  test('a lone surrogate stays in the entries and out of all that is stored', () => {
    const lines = [user('a\udcb2'), call('t', 'Bash'), result('t', 'b\udcb2'), assistant('m', 'c\udcb2')];
    const files = projects({ 'p/s.jsonl': lines }).find();
    expect(flatten(readTranscript(files))).toMatchObject({
      title: 'a\ufffd',
      finalMessage: 'c\ufffd',
      toolCalls: [{ output: 'b\udcb2' }],
    });
    expect(readDigest(files).passages.map(({ text }) => text)).toEqual(['a\ufffd', 'c\ufffd']);
  });

  test('a line of 15 MB is read whole, with the characters that straddle chunks', () => {
    const output = '語'.repeat(5_000_000);
    const session = read([call('t', 'Bash'), result('t', output), assistant('m', 'Done')]);
    expect(session.toolCalls[0].output === output).toBe(true);
    expect(session.finalMessage).toBe('Done');
  });

  test('a file can be longer than the longest string', () => {
    const { write, find } = projects();
    const path = write('p/s.jsonl', EXCHANGE);
    const padded = Buffer.from(`{"type":"progress"${' '.repeat(2 ** 20)}}\n`);
    const count = Math.ceil(constants.MAX_STRING_LENGTH / padded.length);
    for (let index = 0; index < count; index++) appendFileSync(path, padded);
    appendFileSync(path, JSON.stringify(assistant('m', 'The end')));
    const { entries, summary } = readTranscript(find());
    expect([entries.length, summary.facts.finalMessage]).toEqual([count + 3, 'The end']);
  });
});

describe('tokens and cost', () => {
  const output = (output_tokens, fields = {}) => assistant('m', 'x', { usage: { output_tokens }, ...fields });

  test("a response's fullest count stands", () => {
    expect(read([output(9, { stop: null }), output(159)]).usage).toMatchObject({
      outputTokens: 159,
      isLowerBound: false,
    });
  });

  test.each([
    ['2.1.200', true],
    ['2.1.97', true],
    ['2.1.96', false],
    ['1.0.108', false],
  ])("in %s, a subagent's response that never stopped makes a lower bound: %s", (version, isLowerBound) => {
    const { usage } = read(EXCHANGE, { 'agent-a.jsonl': [output(1, { stop: null, version })] });
    expect(usage).toMatchObject({ outputTokens: 1, isLowerBound });
  });

  test('lines without a request id are still one response', () => {
    expect(read([output(50), output(50)])).toMatchObject({ assistantCount: 1, usage: { outputTokens: 50 } });
  });

  test("a side question's replay is not counted", () => {
    const session = read([output(50, { requestId: 'req_1' })], {
      'agent-aside_question-1f.jsonl': [output(70, { requestId: 'req_2', isSidechain: true })],
    });
    expect(session).toMatchObject({ assistantCount: 1, usage: { outputTokens: 50 }, subagents: [] });
  });

  test('history that a branch copied counts once, in the branch and across sessions', () => {
    const history = [user('First', { uuid: 'u1' }), assistant('m1', 'One', { uuid: 'u2', timestamp: at(1) })];
    const copy = history.map((line) => ({ ...line, forkedFrom: { sessionId: 'a' } }));
    const { find } = projects({
      'p/a.jsonl': history,
      'p/b.jsonl': [...copy, ...history, user('Second'), assistant('m2', 'Two', { timestamp: at(9) })],
    });
    expect(readTranscript(find('b')).summary.stats).toMatchObject({
      userCount: 2,
      turnCount: 2,
      assistantCount: 2,
    });
    const keys = ['a', 'b'].flatMap((id) => readDigest(find(id)).responses.map(({ key }) => key));
    expect([keys.length, new Set(keys).size]).toEqual([3, 2]);
  });

  test('one-hour cache writes have their own price', () => {
    const usage = {
      cache_creation_input_tokens: 100_000,
      cache_creation: { ephemeral_1h_input_tokens: 100_000 },
    };
    const session = read([assistant('m', 'x', { model: 'claude-opus-5', usage })]);
    expect(session.usage).toMatchObject({ cacheWriteTokens: 100_000, costUsd: 1 });
  });
});

describe('missing subagents', () => {
  const spawn = (name) => [call('t', name), result('t', 'Found', { toolUseResult: { agentId: 'a1' } })];

  test.each(['Task', 'Agent'])('%s starts one', (name) => {
    expect(read(spawn(name), { 'agent-a1.jsonl': agent('Look', 'Found') })).toMatchObject({
      subagentCount: 1,
      toolCallCount: 0,
      subagents: [{ source: 'agent-a1', toolCallId: 't', result: 'Found' }],
    });
  });

  test('their files are found beside the session and below it', () => {
    const { find } = projects({
      'p/old.jsonl': spawn('Task'),
      'p/agent-a1.jsonl': agent('Look', 'Flat', { sessionId: 'old' }),
      'p/new.jsonl': spawn('Agent'),
      'p/new/subagents/agent-a1.jsonl': agent('Look', 'Nested'),
    });
    expect(readTranscript(find('old')).lists().subagents).toMatchObject([{ result: 'Flat' }]);
    expect(readTranscript(find('new')).lists().subagents).toMatchObject([{ result: 'Nested' }]);
  });

  test("a workflow's agents belong to its session, and its journal to nothing", () => {
    const { finder, find } = projects({
      'p/s.jsonl': [call('t', 'Workflow')],
      'p/s/subagents/workflows/wf_1/agent-a1.jsonl': agent('Add', 'Four'),
      'p/s/subagents/workflows/wf_1/agent-a1.meta.json': { agentType: 'workflow-subagent' },
      'p/s/subagents/workflows/wf_1/journal.jsonl': [{ type: 'started' }],
    });
    expect(finder.scanProject('p')).toMatchObject({ sessions: [{ sessionId: 's' }], ignored: [] });
    const { entries, subagents } = flatten(readTranscript(find()));
    expect(entries).toHaveLength(3);
    expect(subagents).toMatchObject([{ source: 'agent-a1', type: 'workflow-subagent', result: 'Four' }]);
  });
});

test.each([
  ['-x-deja-vu', ['/x/deja-vu']],
  ['-x----', ['/x/дом', '/x/кот']],
  ['C--Users-x-my-app', ['C:\\Users\\x\\my-app']],
])('the folder name %s is never decoded', (projectName, cwds) => {
  const { finder, write } = projects();
  for (const [id, cwd] of cwds.entries())
    write(`${projectName}/${id}.jsonl`, [user('Hi', { cwd }), user('cd', { cwd: '/' })]);
  expect(finder.projects()).toEqual([projectName]);
  const { sessions } = finder.scanProject(projectName);
  expect(sessions.map((files) => readTranscript(files).summary.facts.cwd)).toEqual(cwds);
});

describe('the conversation', () => {
  test('parallel calls both keep their results', () => {
    const { toolCalls } = read([
      call('a', 'Read', {}, { uuid: 'A' }),
      call('b', 'Read', {}, { uuid: 'B', parentUuid: 'A' }),
      result('a', 'first', { uuid: 'RA', parentUuid: 'A' }),
      result('b', 'second', { uuid: 'RB', parentUuid: 'B' }),
      assistant('m', 'Both', { parentUuid: 'RB' }),
    ]);
    expect(toolCalls.map(({ output }) => output)).toEqual(['first', 'second']);
  });

  test('history before a compaction stays', () => {
    const session = read([
      ...EXCHANGE,
      { type: 'system', subtype: 'compact_boundary', parentUuid: null },
      user('What happened so far', { isCompactSummary: true }),
      user('Go on'),
      assistant('m', 'Done'),
    ]);
    expect(session).toMatchObject({ compactionCount: 1, turns: [{ prompt: 'Hello' }, { prompt: 'Go on' }] });
  });

  test('a prompt typed in mid-turn is a prompt', () => {
    const session = read([
      user('Fix it'),
      call('t', 'Edit'),
      result('t', 'ok'),
      queued('And test it', 'prompt'),
    ]);
    expect(session).toMatchObject({ userCount: 2, turns: [{ prompt: 'Fix it' }, { prompt: 'And test it' }] });
  });

  test('a queued notification is not', () => {
    const notice = '<task-notification><status>completed</status></task-notification>';
    expect(read([user('Go'), queued(notice, 'task-notification'), queued(notice, 'prompt')]).userCount).toBe(
      1,
    );
  });
});
