import { expect, test } from 'vitest';
import { agent, call, read, result, user } from '../test/fixtures.ts';
import { toEvidence } from './index.ts';

test('each part of a session is quoted by what tells most', () => {
  const { turns, toolCalls, subagents, entries } = read(
    [
      user('Run the\ntests'),
      call('a', 'Bash', { description: 'Test', command: 'npm test' }),
      result('a', 'Exit code 1\n2 failed', { isError: true }),
      call('b', 'Agent', { prompt: 'Look', description: 'Find it', subagent_type: 'Explore' }),
      { type: 'system', subtype: 'compact_boundary', content: 'Compacted' },
    ],
    { 'agent-a1.jsonl': agent('Look', 'In a.ts') },
  );
  expect([turns[0], toolCalls[0], subagents[0], entries[1], entries[2], entries[4]].map(toEvidence)).toEqual([
    { source: 'session', line: 1, excerpt: 'Run the tests' },
    { source: 'session', line: 2, excerpt: 'Bash: npm test → Exit code 1 2 failed' },
    { source: 'agent-a1', line: 1, excerpt: 'Explore: Find it → In a.ts' },
    { source: 'session', line: 2, excerpt: 'Bash: npm test' },
    { source: 'session', line: 3, excerpt: 'Exit code 1 2 failed' },
    { source: 'session', line: 5, excerpt: 'compact_boundary: Compacted' },
  ]);
});

test('a long command leaves room for its error', () => {
  const lines = [
    call('a', 'Bash', { command: 'x'.repeat(500) }),
    result('a', 'e'.repeat(500), { isError: true }),
  ];
  expect(toEvidence(read(lines).toolCalls[0]).excerpt).toMatch(/^Bash: x{93}… → e{96}…$/);
});

test('a literal is taken as it is, and nothing else is evidence', () => {
  const literal = { source: 'agent-a1', line: 3, excerpt: 'Here' };
  expect(toEvidence({ ...literal, extra: 1 })).toEqual(literal);
  const others = [
    null,
    'Here',
    [literal],
    {},
    { ...literal, line: 0 },
    { ...literal, source: 'x' },
    { ...literal, excerpt: 1 },
  ];
  expect(others.filter(toEvidence)).toEqual([]);
});
