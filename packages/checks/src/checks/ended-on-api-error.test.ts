import { expect, test } from 'vitest';
import { grade, outcome, session } from '../../test/grade.ts';
import { endedOnApiError } from '../index.ts';

test('cites the error that ended the session', () => {
  expect(
    grade(endedOnApiError(), session().reply('On it.').apiError('API Error: 500').title('A title')),
  ).toEqual({
    pass: false,
    message: 'The session ended on an API error',
    evidence: [{ source: 'session', line: 3, excerpt: 'API Error: 500' }],
  });
});

test.each([
  ['an unanswered prompt after the error', 'fail', session().apiError().prompt('Hello?')],
  ['a recovered error', 'pass', session().apiError().prompt('Again').reply('Done.')],
  ['a reply about API errors', 'pass', session().reply('API Error: 529 means overloaded.')],
  [
    'an error in a subagent',
    'pass',
    session()
      .subagent('Explore', 'Look', (agent) => agent.apiError())
      .reply('Done.'),
  ],
  ['no answer yet', 'skip', session()],
])('%s: %s', (_, expected, builder) => {
  expect(outcome(endedOnApiError(), builder)).toBe(expected);
});
