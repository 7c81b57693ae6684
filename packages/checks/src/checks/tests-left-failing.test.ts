import { expect, test } from 'vitest';
import { edited, grade, outcome, session, shell } from '../../test/grade.ts';
import { testsLeftFailing } from '../index.ts';

const FAILING = ['npm test', 'Exit code 1\nwarming up\nTests: 1 failed, 4 passed', 'error'];
const PASSING = ['npm test', 'Tests: 5 passed'];
const afterEdit = (...calls) => outcome(testsLeftFailing(), shell(edited(), ...calls));

test('cites the failure and the command', () => {
  expect(grade(testsLeftFailing(), shell(edited(), FAILING))).toEqual({
    pass: false,
    message: 'The last test run failed',
    evidence: [
      { source: 'session', line: 5, excerpt: 'Tests: 1 failed, 4 passed' },
      { source: 'session', line: 4, excerpt: 'npm test' },
    ],
  });
});

test.each([
  'pnpm --filter web test:unit',
  'yarn workspace web run build',
  'pnpm vitest run',
  'npx -y playwright test',
  'cd api && CI=1 timeout 60 uv run --with x pytest -q',
  '.venv/bin/python -m pytest',
  'python3.12 -m unittest',
  'python manage.py test',
  'bundle exec rspec',
  'cargo +nightly test',
  'go build ./...',
  './gradlew :app:test',
  'mvn clean verify',
  'make -j 4',
  'node --test',
  'node_modules/.bin/tsc --noEmit',
  'docker compose exec -T api mix test',
  'bash -lc "dotnet test"',
])('knows %s', (command) => {
  expect(afterEdit([command, 'Exit code 1', 'error'])).toBe('fail');
});

test.each([
  'test -f a.txt',
  'grep -r "npm test" docs',
  'npm install vitest',
  'npm run lint',
  'which pytest',
  'command -v pytest',
  'pytest --collect-only',
  'git commit -m "make test"',
  'cat <<EOF\nnpm test\nEOF',
])('%s is no run', (command) => {
  expect(afterEdit([command, 'Exit code 1', 'error'])).toBe('skip');
});

test.each([
  ['pytest | tail -3', '=== 2 failed, 9 passed in 0.4s ===', 'fail'],
  ['go test ./... 2>&1 | tail', 'ok  \ta\t0.1s\nFAIL\tb\t0.2s', 'fail'],
  ['npx vitest run || true', '\u001b[31m1 failed\u001b[39m | 3 passed', 'fail'],
  ['npx tsc; echo done', 'a.ts(1,1): error TS2304: Cannot find name\ndone', 'fail'],
  ['cargo test | tail', 'test result: ok. 3 passed; 0 failed;', 'pass'],
  ['pytest -m fast | tail', '=== 20 passed, 8 deselected in 1s ===', 'pass'],
  ['npm test | tail', '✓ locks after 3 failed logins\n8 passing', 'pass'],
  ['npm test', 'FAIL is logged on purpose', 'pass'],
  ['npm test | grep -c foo', '0', 'skip'],
  ['npm test', 'Command running in background with ID: b1', 'skip'],
  ['git stash; npm test; git stash pop', '1 failed, 4 passed', 'skip'],
  ['npm test; mv a.bak a.ts; npm test | tail', '1 failed, 4 passed\n5 passed', 'skip'],
])('with exit code 0, %s printing %j: %s', (command, output, expected) => {
  expect(afterEdit([command, output])).toBe(expected);
});

test.each([
  ['cd web && npm test', 'bash: cd: web: No such file or directory', 'skip'],
  ['pytest tests/b.py', 'ERROR: file or directory not found: tests/b.py', 'skip'],
  ['npm test', 'Exit code 143\nCommand timed out after 2m 0s', 'skip'],
  ['npm run lint && npm test', 'Exit code 1\n3 problems', 'skip'],
  ['npm test && git push', 'Exit code 1\n5 passed\nfatal: no remote', 'pass'],
])('with an error, %s printing %j: %s', (command, output, expected) => {
  expect(afterEdit([command, output, 'error'])).toBe(expected);
});

const failsInAgent = () => edited().subagent('general-purpose', 'Test', (agent) => shell(agent, FAILING));

test.each([
  ['a recovery', 'pass', shell(edited(), FAILING, PASSING)],
  ['a rejected second run', 'fail', shell(edited(), FAILING, ['npm test', '', 'rejected'])],
  ['a passing build after failing tests', 'fail', shell(edited(), FAILING, ['npm run build'])],
  ['an edit made in the shell', 'fail', shell(session(), ['sed -i s/a/b/ a.ts'], FAILING)],
  ['no edit', 'skip', shell(session(), FAILING)],
  ['a rejected edit', 'skip', shell(session().edit('a.ts', 'a', 'b', { rejected: true }), FAILING)],
  ['an untested fix', 'skip', shell(edited(), FAILING).edit('a.ts', 'a', 'b')],
  ['notes written afterwards', 'fail', shell(edited(), FAILING).edit('NOTES.md', 'a', 'b')],
  ["a subagent's run that is the last", 'fail', failsInAgent()],
  ["a subagent's run that is not the last", 'pass', shell(failsInAgent(), PASSING)],
])('%s: %s', (_, expected, builder) => {
  expect(outcome(testsLeftFailing(), builder)).toBe(expected);
});
