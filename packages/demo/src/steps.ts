import type { Bug, Project } from './project.ts';
import { HEX, type Random } from './random.ts';
import type { ThreadBuilder } from './thread-builder.ts';

/** Who is working on what. */
export interface Scene {
  thread: ThreadBuilder;
  random: Random;
  project: Project;
  bug: Bug;
  cwd: string;
  branch: string;
}

const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const codeBlock = ({ project }: Scene, code: string) =>
  `\`\`\`${project.stack.language}\n${code}\n\`\`\``;

export const commitId = ({ random }: Scene) => random.token(7, HEX);

export const otherBug = ({ project, bug, random }: Scene) =>
  random.deck(project.bugs.filter((other) => other !== bug))();

export function run({ thread, random }: Scene, command: string, output: string): void {
  thread.tool('Bash', { command }, output, { durationMs: random.int(80, 2500) });
}

export function runFailing({ thread, random }: Scene, command: string, output: string): void {
  thread.tool('Bash', { command }, `Exit code 1\n${output}`, {
    error: true,
    durationMs: random.int(300, 4000),
  });
}

export function grep({ thread, random, project, bug }: Scene): void {
  const line = bug.before.split('\n')[0];
  const hits = `${bug.file}:${random.int(18, 60)}:${line}\n${project.stack.testFile(bug.file)}:${random.int(8, 40)}:${bug.symbol}(`;
  thread.tool('Grep', { pattern: bug.symbol, output_mode: 'content', '-n': true }, hits);
}

export function read({ thread, random, project, bug, cwd }: Scene, code = bug.before): void {
  const nouns = project.nouns.slice(random.int(0, project.nouns.length - 1));
  const functions = nouns.flatMap((noun) => project.stack.filler(noun, capitalise(noun)));
  const lines = functions.toSpliced(1, 0, code).join('\n\n').split('\n');
  const numbered = lines.map((line, index) => `${index + 1}\t${line}`).join('\n');
  thread.tool('Read', { file_path: `${cwd}/${bug.file}` }, numbered, { durationMs: random.int(15, 90) });
}

export function addTest({ thread, project: { stack }, bug }: Scene): void {
  thread.edit(
    stack.testFile(bug.file),
    stack.testsHeading,
    `${stack.testsHeading}\n\n${stack.testCode(bug)}`,
  );
}

/** Runs the suite, in which the test of `failing` fails. */
export function runTests({ thread, random, project: { stack, testCount } }: Scene, failing?: Bug): void {
  const durationMs = random.int(2000, 14_000);
  const seconds = (durationMs / 1100).toFixed(2);
  const output = failing
    ? `Exit code 1\n${stack.failed(failing, testCount, seconds)}`
    : stack.passed(testCount, seconds);
  const input = { command: stack.testCommand, description: 'Run the test suite' };
  thread.tool('Bash', input, output, { error: failing !== undefined, durationMs });
}

export function commit(scene: Scene, message: string, flags = '-am'): void {
  const { random, branch } = scene;
  const changes = `2 files changed, ${random.int(5, 14)} insertions(+), ${random.int(2, 4)} deletions(-)`;
  run(scene, `git commit ${flags} "${message}"`, `[${branch} ${commitId(scene)}] ${message}\n ${changes}`);
}

export function delegateSearch(scene: Scene): void {
  const { bug, project } = scene;
  const search = (thread: ThreadBuilder) => {
    grep({ ...scene, thread });
    read({ ...scene, thread });
    thread.reply(
      `\`${bug.symbol}\` is defined in \`${bug.file}\` and tested in \`${project.stack.testFile(bug.file)}\`. No test covers the reported case, and no caller works around it.`,
    );
  };
  scene.thread.subagent('Explore', `Find the callers of ${bug.symbol}`, search, {
    model: 'claude-haiku-4-5-20251001',
    prompt: `Find where \`${bug.symbol}\` is defined, who calls it and which tests cover it. Change nothing.`,
  });
}
