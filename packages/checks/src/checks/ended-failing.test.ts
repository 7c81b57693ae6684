import { expect, test } from 'vitest';
import { grade, outcome, session, shell } from '../../test/grade.ts';
import { endedFailing } from '../index.ts';

const OK = ['ls', 'a.txt'];
const ERROR = ['cat b.txt', 'No such file', 'error'];
const REJECTED = ['rm a.txt', '', 'rejected'];
const CANCELLED = ['pwd', '<tool_use_error>Sibling tool call errored</tool_use_error>', 'error'];

test.each([
  ['three errors', 'fail', [OK, ERROR, ERROR, ERROR]],
  [
    'three errors around a rejection and a pending call',
    'fail',
    [ERROR, ERROR, REJECTED, ERROR, ['ls', '', 'pending']],
  ],
  ['a recovery', 'pass', [ERROR, ERROR, ERROR, OK]],
  ['rejections', 'pass', [OK, OK, ERROR, REJECTED, REJECTED]],
  ['one error that cancelled its siblings', 'pass', [OK, OK, ERROR, CANCELLED, CANCELLED]],
  ['two results', 'skip', [ERROR, ERROR]],
])('%s: %s', (_, expected, calls) => {
  expect(outcome(endedFailing(), shell(session(), ...calls))).toBe(expected);
});

test("a subagent's errors are not the session's end", () => {
  const builder = session().subagent('Explore', 'Look', (agent) => shell(agent, ERROR, ERROR, ERROR));
  expect(outcome(endedFailing(), shell(builder, OK, OK))).toBe('pass');
});

test('takes the number of errors, and cites each result', () => {
  const { message, evidence } = grade(endedFailing({ errors: 2 }), shell(session(), ERROR, ERROR));
  expect(message).toBe('The last 2 tool calls failed');
  expect(evidence.map(({ line }) => line)).toEqual([3, 5]);
});
