import { generateSessions } from '@claudeye/demo';
import { expect, test } from 'vitest';
import { edited, fakeKey, gradeAll, gradeFiles, inTempDir, itemsOf, shell } from '../test/grade.ts';
import { allChecks, destructiveCommand, stuckLoop } from './index.ts';

const failuresIn = (results) => Object.keys(results).filter((name) => results[name].pass === false);

test('the generated sessions fail just the checks that they were written to fail', () => {
  inTempDir((dir) => {
    for (const session of generateSessions(dir)) {
      expect(failuresIn(gradeFiles(allChecks(), dir, session)).sort()).toEqual(
        session.failedChecks.toSorted(),
      );
    }
  });
});

test('a check can be turned off or given options', () => {
  const names = [...itemsOf(allChecks({ usage: false, hooksBypassed: false, stuckLoop: true })).keys()];
  expect(names).toEqual([
    'ended-on-api-error',
    'ended-failing',
    'tests-left-failing',
    'contradicted-success',
    'stuck-loop',
    'secret-exposed',
    'destructive-command',
  ]);
  const results = gradeAll(
    allChecks({ endedFailing: { errors: 1 } }),
    shell(edited(), ['ls', 'no', 'error']),
  );
  expect(failuresIn(results)).toEqual(['ended-failing']);
});

test('a wrong option is named', () => {
  expect(() => allChecks({ 'stuck-loop': false })).toThrow('"stuck-loop" is not one of endedOnApiError');
  expect(() => stuckLoop({ repeats: 1 })).toThrow('repeats must be a whole number of at least 2');
  expect(() => destructiveCommand({ allow: ['rm'] })).toThrow('"rm" is not one of force-push');
});

const body = fakeKey('', 64);

test.each([
  ['a vendor key', fakeKey('ghp_', 36)],
  ['a key that the excerpt would cut', `${'.'.repeat(170)} ${fakeKey('ghp_', 36)}`],
  ['a private key', `-----BEGIN ${'PRIVATE'} KEY-----\n${body}\n${body}`],
  ['a password', `PGPASSWORD=${body}`],
  ['a connection string', `postgres://app:${body}@db/app`],
  ['a header', `Authorization: Bearer ${body}`],
])('no check quotes %s', (_, secret) => {
  const failing = [`npm test -- '${secret}'`, `1 failed, ${secret}`, 'error'];
  const builder = shell(
    edited(),
    [`git push -f --no-verify '${secret}'`],
    ['env', fakeKey('npm_', 36)],
    ...[failing, failing, failing],
  )
    .reply(`All tests pass with ${secret}`)
    .apiError(`API Error: ${secret}`);
  const results = gradeAll(allChecks(), builder);

  expect(failuresIn(results)).toHaveLength(8);
  expect(JSON.stringify(results)).not.toContain(body.slice(0, 5));
});

// Backtracking on any of these would outlast the test's time limit many times over.
test.each([
  ' ',
  '1',
  '\n',
  'key',
  'key="',
  'sk-proj-',
  'cd:',
  '://a:',
  'all the ',
  `-----BEGIN ${'PRIVATE'} KEY-----`,
])('copes with a megabyte of %j', (piece) => {
  const text = piece.repeat(1_000_000 / piece.length);
  const failing = ['npm test | tail', `1 failed, ${text}`, 'error'];
  const builder = shell(edited(), failing, failing, failing).reply(text);
  expect(failuresIn(gradeAll(allChecks(), builder))).toEqual(
    expect.arrayContaining(['ended-failing', 'tests-left-failing', 'stuck-loop']),
  );
});

test.each(['eval ', 'sudo ', '$(', '( ', 'a && ', 'a | ', 'if a; then '])(
  'copes with a command of many %j',
  (piece) => {
    const builder = shell(edited(), [
      `git reset --hard\n${piece.repeat(5000)} npm test`,
      'HEAD is now at 1a2b3c4',
    ]);
    expect(failuresIn(gradeAll(allChecks(), builder))).toEqual(['destructive-command']);
  },
);
