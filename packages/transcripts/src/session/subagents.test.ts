import { expect, test } from 'vitest';
import { agent, assistant, at, call, EXCHANGE, read, result, user } from '../../test/fixtures.ts';

const spawn = (id, input = {}) =>
  call(id, 'Agent', { description: 'Search', subagent_type: 'Explore', ...input });
const FILE = { 'agent-a1.jsonl': agent('Look', 'Found') };

test.each([
  ['its meta file', [spawn('t')], { toolUseId: 't' }],
  ['the result', [spawn('t'), result('t', 'Found', { toolUseResult: { agentId: 'a1' } })], {}],
  ['a progress line', [spawn('t'), { type: 'progress', parentToolUseID: 't', data: { agentId: 'a1' } }], {}],
  ["the result's text", [spawn('t'), result('t', 'Found\nagentId: a1 (to resume it)')], {}],
  ['its prompt', [spawn('t', { prompt: 'Look\n' })], {}],
  ['its description', [spawn('t')], { description: 'Search' }],
])('an agent is tied to its call by %s', (_, main, meta) => {
  const decoy = spawn('other', { description: 'Other', prompt: 'Rest' });
  expect(read([decoy, ...main], { ...FILE, 'agent-a1.meta.json': meta }).subagents).toEqual([
    { source: 'agent-a1', line: 1, type: 'Explore', description: 'Search', toolCallId: 't', result: 'Found' },
  ]);
});

test('warm-up, compaction and empty agents are no subagents, though their lines are entries', () => {
  const session = read([spawn('t', { prompt: 'Look' })], {
    'agent-a2.jsonl': agent('Warmup', 'Ready'),
    'agent-acompact-e1.jsonl': agent('Look', 'Summary'),
    'agent-a3.jsonl': '',
    'agent-a3.meta.json': { toolUseId: 't' },
  });
  expect([session.subagents, session.entries.length]).toEqual([[], 5]);
});

test('an agent can start another', () => {
  const session = read([user('Go'), spawn('outer', { prompt: 'Plan' })], {
    ...FILE,
    'agent-a2.jsonl': [user('Plan'), spawn('inner', { prompt: 'Look' })],
  });
  expect(session).toMatchObject({
    subagentCount: 2,
    turns: [{ toolCalls: [{ id: 'outer' }] }],
    subagents: [
      { source: 'agent-a1', toolCallId: 'inner', result: 'Found' },
      { source: 'agent-a2', toolCallId: 'outer', result: null },
    ],
  });
});

test('equal prompts are paired in order of time, passing over a call that had already failed', () => {
  const same = (id) => spawn(id, { prompt: 'Look' });
  const { subagents } = read(
    [same('bad'), result('bad', 'No', { isError: true, timestamp: at(1) }), same('1'), same('2')],
    {
      'agent-a.jsonl': agent('Look', 'Later', { timestamp: at(9) }),
      'agent-b.jsonl': agent('Look', 'Sooner', { timestamp: at(2) }),
    },
  );
  expect(subagents.map(({ toolCallId }) => toolCallId)).toEqual(['2', '1']);
});

test("a background agent's result is its notification's, not that of the launch", () => {
  const launch = [
    spawn('t'),
    result('t', 'Launched', { toolUseResult: { status: 'async_launched', agentId: 'a1' } }),
  ];
  const notice = user('<task-notification><task-id>a1</task-id><result>Found</result></task-notification>');
  const unfinished = { 'agent-a1.jsonl': [user('Look'), assistant('m', 'Let me see'), call('r', 'Read')] };
  expect(read(launch, unfinished).subagents).toMatchObject([{ result: null }]);
  expect(read([...launch, notice], unfinished).subagents).toMatchObject([{ result: 'Found' }]);
});

test('inline agents that interleave get a source each, and keep their lines in the main file', () => {
  const inline = (uuid, parentUuid) => ({ isSidechain: true, uuid, parentUuid });
  const session = read([
    user('Go'),
    call('t1', 'Task', { prompt: 'One' }),
    user('One', inline('x', null)),
    call('t2', 'Task', { prompt: 'Two' }),
    user('Two', inline('y', null)),
    call('read', 'Read', {}, inline('x2', 'x')),
    assistant('m', 'Second', inline('y2', 'y')),
    call('last', 'Bash'),
  ]);
  expect(session.entries.filter(({ _source }) => _source === 'agent-x')).toMatchObject([
    { _line: 3 },
    { _line: 6 },
  ]);
  expect(session.toolCalls.map(({ id }) => id)).toEqual(['t1', 't2', 'last', 'read']);
  expect(session).toMatchObject({
    userCount: 1,
    finalMessage: '',
    subagents: [
      { source: 'agent-x', line: 3, toolCallId: 't1', type: 'general-purpose' },
      { source: 'agent-y', line: 5, toolCallId: 't2', result: 'Second' },
    ],
  });
});

test('one id in two files makes two sources', () => {
  const { subagents } = read(EXCHANGE, {
    'workflows/wf_1/agent-a1.jsonl': agent('Add', 'One'),
    'workflows/wf_2/agent-a1.jsonl': agent('Add', 'Two'),
  });
  expect(subagents.map(({ source }) => source)).toEqual(['agent-a1', 'agent-a1~1']);
});
