import { describe, expect, test } from 'vitest';
import { assistant, at, call, EXCHANGE, read, result, SONNET, user } from '../../test/fixtures.ts';
import { formatDuration } from '../index.ts';

const command = (name, args = '') =>
  user(
    `<command-message>x</command-message>\n<command-name>${name}</command-name>\n<command-args>${args}</command-args>`,
  );

describe('turns', () => {
  test.each([
    [command('/review', '12'), '/review 12'],
    [user('<bash-input>ls -l</bash-input>'), '!ls -l'],
    [user('<ide_selection>a</ide_selection>\n<system-reminder>b</system-reminder> Why?'), 'Why?'],
    [user([{ type: 'image' }, { type: 'text', text: 'This' }], { origin: { kind: 'human' } }), 'This'],
    [user('<div> is off-centre'), '<div> is off-centre'],
  ])('the person typed %#', (line, prompt) => {
    expect(read([line, assistant('m', 'Hi')])).toMatchObject({
      userCount: 1,
      turnCount: 1,
      turns: [{ prompt }],
    });
  });

  test.each([
    user('A skill', { isMeta: true }),
    user('Hello', { origin: { kind: 'peer' } }),
    user('<teammate-message teammate_id="a">Hi</teammate-message>'),
    user('<local-command-stdout>Done</local-command-stdout>'),
    user('<bash-stdout>a</bash-stdout>'),
    { type: 'queue-operation', operation: 'enqueue', content: 'Hello' },
  ])('the person did not type %#', (line) => {
    expect(read([line, assistant('m', 'Hi')])).toMatchObject({ userCount: 0, turns: [] });
  });

  test('hold their calls, last reply and interrupt; a local command is none', () => {
    const session = read([
      command('/clear'),
      user('Test it'),
      assistant('m1', 'Running'),
      call('t', 'Bash', { command: 'npm test' }, { timestamp: at(1) }),
      result('t', [{ type: 'text', text: 'Passed' }], { timestamp: at(3.5) }),
      assistant('m2', 'All green'),
      user('Write an essay'),
      assistant('m3', 'Once upon', { model: '<synthetic>' }),
      user('[Request interrupted by user]'),
      assistant('m4', 'API Error: 529', { model: '<synthetic>', isApiErrorMessage: true }),
    ]);
    const toolCall = { line: 4, resultLine: 5, output: 'Passed', status: 'ok', durationMs: 2500 };
    expect(session).toMatchObject({
      title: 'Test it',
      userCount: 3,
      turnCount: 1,
      assistantCount: 3,
      interruptCount: 1,
      models: [SONNET],
      finalMessage: 'Once upon',
      turns: [
        { line: 2, reply: 'All green', replyLine: 6, toolCalls: [toolCall], interrupted: false },
        { line: 7, reply: 'Once upon', toolCalls: [], interrupted: true },
      ],
    });
  });
});

describe('the status of a call', () => {
  const statusOf = (output, fields) =>
    read([call('t', 'Bash'), result('t', output, fields)]).toolCalls[0].status;

  test.each([
    "The user doesn't want to proceed with this tool use.",
    "The user doesn't want to take this action right now.",
    '[Request interrupted by user for tool use]',
    "Claude requested permissions to use WebSearch, but you haven't granted it yet.",
    'Permission to use Bash with command rm -rf dist has been denied.',
    'Permission for this action was denied by the Claude Code auto mode classifier.',
    'This command requires approval',
    'This Bash command contains multiple operations. The following part requires approval: make',
    "ls in '/etc' was blocked. For security, Claude Code may only list files in the allowed directories",
    '<tool_use_error>File is in a directory that is denied by your permission settings.</tool_use_error>',
    'PreToolUse:Bash hook error: [./guard.sh]: not on main',
    'Edit operation blocked by hook:\n- no',
  ])('is rejected for: %s', (output) => {
    expect(statusOf(output, { isError: true })).toBe('rejected');
    expect(statusOf(`Exit code 1\n${output}`, { isError: true })).toBe('error');
    expect(statusOf(output)).toBe('ok');
  });

  test('is rejected in any words once the line says so, and pending without a result', () => {
    const session = read([
      call('a', 'Bash'),
      result('a', 'Not on Fridays', { isError: true, toolDenialKind: 'permission-rule' }),
      call('b', 'Bash'),
      result('b', 'Permission denied (publickey)', { isError: true }),
      call('c', 'Bash'),
      result('lost', 'A result with no call'),
    ]);
    expect(session.toolCalls.map(({ status }) => status)).toEqual(['rejected', 'error', 'pending']);
    expect(session.rejectionCount).toBe(1);
  });
});

describe('the title', () => {
  test('is the best name on offer', () => {
    const names = [
      { type: 'custom-title', customTitle: 'Mine' },
      { type: 'ai-title', aiTitle: 'Generated' },
      { type: 'summary', summary: 'This session', leafUuid: 'u' },
      { type: 'summary', summary: 'Another session', leafUuid: 'elsewhere' },
    ];
    const titles = names.map((_, from) => read([...names.slice(from), user('Prompt', { uuid: 'u' })]).title);
    expect(titles).toEqual(['Mine', 'Generated', 'This session', 'Prompt']);
    expect(read([call('t', 'Bash')]).title).toBe('Untitled session');
  });

  test('is one short, printable line that splits no character', () => {
    expect(read([user('a\n\t\x1b[31mb\x00 c')]).title).toBe('a b c');
    expect(read([user('🎉'.repeat(500))]).title).toBe(`${'🎉'.repeat(99)}…`);
  });
});

test('times span the earliest to the latest valid one, in any file', () => {
  const main = [
    user('a', { timestamp: at(10) }),
    user('b', { timestamp: at(0) }),
    user('c', { timestamp: '1' }),
  ];
  expect(read(main, { 'agent-a.jsonl': [user('d', { timestamp: at(312) })] })).toMatchObject({
    startedAt: at(0),
    endedAt: at(312),
    durationMs: 312_000,
    duration: '5m 12s',
  });
  expect(read(EXCHANGE)).toMatchObject({ startedAt: null, endedAt: null, duration: '0ms' });
});

test("the model is the main thread's most used, and one without a price leaves the cost unknown", () => {
  const responses = (...models) =>
    models.map((model, index) => assistant(`${model}${index}`, 'x', { model }));
  const session = read(responses('a', SONNET, SONNET), { 'agent-a.jsonl': responses('b', 'b', 'b') });
  expect(session).toMatchObject({ model: SONNET, models: ['a', SONNET, 'b'], usage: { costUsd: null } });
});

test.each([
  [42, '42ms'],
  [999.6, '1.0s'],
  [3200, '3.2s'],
  [59_970, '1m 0s'],
  [119_700, '2m 0s'],
  [3_599_800, '1h 0m'],
  [8_100_000, '2h 15m'],
])('%d ms is %s', (ms, text) => {
  expect(formatDuration(ms)).toBe(text);
});
