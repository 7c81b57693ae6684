import { readArguments } from '../shell/arguments.ts';
import type { Command } from '../shell/commands.ts';

export type RunKind = 'test' | 'build';

const words = (text: string) => new Set(text.trim().split(/\s+/));

const TEST_PROGRAMS = words(`
  jest vitest mocha ava pytest py.test unittest tox nox rspec phpunit pest ctest bats gotestsum
`);
const BUILD_PROGRAMS = words('tsc tsgo vue-tsc webpack ninja msbuild xcodebuild');
/** Programs whose operand says what they do, as in `cargo test` or `npm run build`. */
const TASK_RUNNERS = words(`
  npm pnpm yarn bun deno turbo nx make just task rake rails go cargo swift dotnet mix mvn mvnw gradle gradlew
  sbt bazel zig flutter dart composer playwright vite next ng astro
`);
/** These take several tasks at once, as in `mvn clean test`. */
const MULTI_TASK_RUNNERS = words('make mvn mvnw gradle gradlew sbt turbo');
const VALUED = 'filter F C dir prefix cwd w workspace f file p project j';
const TEST_TASK = /^(?:t|nextest|spec|verify)$|(?:^|:)tests?(?:$|[:_-])/;
const BUILD_TASK = /(?:^|:)(?:build|compile|assemble|type-?check)(?:$|[:_-])/;
const ONLY_LOOKS = [
  'help',
  'version',
  'collect-only',
  'co',
  'list',
  'listTests',
  'markers',
  'dry-run',
  'init',
];

/** Matches every script that might run one of them. */
export const RUNNER_MENTION = new RegExp(
  `test|\\b(?:${[...TEST_PROGRAMS, ...BUILD_PROGRAMS, ...TASK_RUNNERS].join('|')})\\b`,
);

/** Whether a command runs tests, builds, or does neither. */
export function runKindOf({ program, args }: Pick<Command, 'program' | 'args'>): RunKind | undefined {
  const { has, operands } = readArguments(args, VALUED);
  if (has(...ONLY_LOOKS)) return undefined;
  if (program === 'node' && has('test')) return 'test';
  if (program === 'python') return operands[0] === 'manage.py' && operands[1] === 'test' ? 'test' : undefined;
  if (!TASK_RUNNERS.has(program)) return kindOfProgram(program);

  const tasks = operands.filter((operand) => !/^(?:run|run-script|exec|task|\+.*)$/.test(operand));
  const [first = ''] = tasks[0] === 'workspace' ? tasks.slice(2) : tasks;
  const named = MULTI_TASK_RUNNERS.has(program) ? tasks : [first];
  if (named.some((task) => TEST_TASK.test(task))) return 'test';
  if (named.some((task) => BUILD_TASK.test(task))) return 'build';
  if ((program === 'make' && !first) || (program === 'cargo' && first === 'check')) return 'build';
  // `pnpm vitest` and `yarn playwright test` run a package's program.
  return first ? runKindOf({ program: first, args: tasks.slice(1, 3) }) : undefined;
}

function kindOfProgram(program: string): RunKind | undefined {
  if (TEST_PROGRAMS.has(program)) return 'test';
  return BUILD_PROGRAMS.has(program) ? 'build' : undefined;
}
