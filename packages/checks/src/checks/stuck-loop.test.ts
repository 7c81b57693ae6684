import { expect, test } from 'vitest';
import { grade, outcome, session, shell } from '../../test/grade.ts';
import { stuckLoop } from '../index.ts';

const times = (count, ...calls) => Array.from({ length: count }, () => calls).flat();
const LOOK = ['ls dist', 'a.js'];
const ERROR = ['npm start', 'Error: port 3000 is in use', 'error'];

function repeat(count, step) {
  const builder = session();
  for (let index = 0; index < count; index++) step(builder, index);
  return builder;
}

test('cites every try', () => {
  expect(grade(stuckLoop(), shell(session(), ...times(3, ERROR)))).toEqual({
    pass: false,
    message: 'The same error kept coming back',
    metadata: { times: 3 },
    evidence: [3, 5, 7].map((line) => ({ source: 'session', line, excerpt: ERROR[1] })),
  });
});

test.each([
  ['the same call and result four times', 'fail', times(4, LOOK)],
  ['two calls in turns', 'fail', times(4, LOOK, ['pwd', '/app'])],
  [
    'one error from different commands',
    'fail',
    ['npm start', 'yarn start', 'node .'].map((c) => ERROR.with(0, c)),
  ],
  [
    'errors that differ in timing',
    'fail',
    [1, 2, 3].map((n) => ['pytest | tail', `1 failed in ${n}.5s`, 'error']),
  ],
  ['an error followed by other work', 'fail', [...times(3, ERROR), LOOK]],
  ['three times', 'pass', times(3, LOOK)],
  ['an error that was overcome', 'pass', [...times(3, ERROR), ['PORT=3001 npm start', 'Listening']]],
  ['a result that finally changed', 'pass', [...times(4, LOOK), ['ls dist', 'a.js b.js']]],
  [
    'searches that find nothing',
    'pass',
    ['a', 'b', 'c'].map((word) => [`grep ${word} x`, 'Exit code 1', 'error']),
  ],
  [
    'a status after each step',
    'pass',
    ['a', 'b', 'c', 'd'].flatMap((to) => [[`git switch ${to}`], ['git status', 'clean']]),
  ],
  ['rejections', 'pass', times(4, ['rm a', '', 'rejected'])],
  ['polling with sleep', 'pass', times(5, ['sleep 5 && curl localhost', 'refused', 'error'])],
  ['polling between waits', 'pass', times(5, LOOK, ['queue await-event', 'none'])],
  ['polling CI', 'pass', times(5, ['gh pr checks 7', 'pending', 'error'])],
  ['polling a log', 'pass', times(5, ['tail -n 5 build.log', 'compiling'])],
])('%s: %s', (_, expected, calls) => {
  expect(outcome(stuckLoop(), shell(session(), ...calls))).toBe(expected);
});

test.each([
  ['an edit that never applies', 'fail', repeat(3, (b, n) => b.edit('a.ts', `${n}`, 'x', { error: true }))],
  [
    'one error about different files',
    'pass',
    repeat(3, (b, n) => b.edit(`${n}.ts`, 'a', 'b', { error: true })),
  ],
  ['edits between', 'pass', repeat(4, (b, n) => shell(b, ERROR).edit('a.ts', 'a', `${n}`))],
  ['prompts between', 'pass', repeat(4, (b) => shell(b, ERROR).prompt('Try again'))],
  ['rereading, then getting on', 'pass', shell(session(), ...times(4, LOOK)).edit('a.ts', 'a', 'b')],
  ['polling a task', 'pass', repeat(5, (b) => b.tool('TaskOutput', { task_id: 'b1' }, 'running'))],
  [
    'one try each by three subagents',
    'pass',
    repeat(3, (b, n) => b.subagent('Explore', `${n}`, (a) => shell(a, ERROR))),
  ],
  ['two calls', 'skip', shell(session(), ERROR, ERROR)],
])('%s: %s', (_, expected, builder) => {
  expect(outcome(stuckLoop(), builder)).toBe(expected);
});

test('takes its limits and polling tools as options', () => {
  const jobs = () => repeat(4, (builder) => builder.tool('mcp__ci__get_job', { id: 1 }, 'queued'));
  expect(outcome(stuckLoop(), jobs())).toBe('fail');
  expect(outcome(stuckLoop({ repeats: 5 }), jobs())).toBe('pass');
  expect(outcome(stuckLoop({ pollingTools: ['mcp__ci__get_job'] }), jobs())).toBe('pass');
  expect(outcome(stuckLoop({ errors: 2 }), shell(session(), ERROR, ERROR))).toBe('fail');
});
