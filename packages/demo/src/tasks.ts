import type { Bug, Dependency, Project } from './project.ts';
import {
  addTest,
  codeBlock,
  delegateSearch,
  grep,
  otherBug,
  read,
  run,
  runTests,
  type Scene,
} from './steps.ts';

/** One request, and the work on it up to the point where it is checked. */
export interface Task {
  project: Project;
  bug: Bug;
  title: string;
  branch: string;
  /** Whether it edits code, so that tests and a commit can follow. */
  edits: boolean;
  /** Returns the report that ends the turn if all goes well. */
  work(scene: Scene, mayDelegate: boolean): string;
}

const kebabCase = (name: string) => name.replace(/_|(?<=[a-z])(?=[A-Z])/g, '-').toLowerCase();

function locate(scene: Scene, mayDelegate: boolean): void {
  const { thread, random, bug } = scene;
  thread.wait(random.int(10_000, 60_000));
  thread.think(`The report points at ${bug.symbol}. I should read it before guessing at a cause.`);
  thread.reply(random.pick(["I'll start with the code behind this.", 'Let me find where that is computed.']));
  if (mayDelegate && random.chance(0.25)) delegateSearch(scene);
  else grep(scene);
  read(scene);
}

function fix(scene: Scene, mayDelegate: boolean): string {
  const { thread, random, bug } = scene;
  const request = random.pick([
    'Can you fix it?',
    'Find the cause and fix it.',
    'Please fix it, with a test.',
  ]);
  thread.prompt(`${bug.symptom} ${request}`);
  locate(scene, mayDelegate);
  if (random.chance(0.15)) {
    thread.reply(`I'll restructure \`${bug.file}\` first, so that the logic is easier to follow.`);
    if (random.chance(0.5)) thread.edit(bug.file, bug.before, '', { rejected: true });
    thread.interrupt().wait(20_000).prompt(`No refactoring, please. Just the smallest fix to ${bug.symbol}.`);
  }
  thread.reply(`Found it. ${bug.cause} I'll pin that down with a failing test first.`);
  addTest(scene);
  runTests(scene, bug);
  thread.reply('That reproduces it. Now the fix.').edit(bug.file, bug.before, bug.after);
  return `Fixed in \`${bug.file}\`.\n\n**Cause.** ${bug.cause}\n\n**Change.** ${bug.remedy}\n\n${codeBlock(scene, bug.after)}\n\nI added a regression test, and all tests pass.`;
}

function investigate(scene: Scene, mayDelegate: boolean): string {
  const { thread, bug } = scene;
  thread.prompt(`${bug.symptom} Why does that happen? Don't change anything yet.`);
  locate(scene, mayDelegate);
  read({ ...scene, bug: otherBug(scene) });
  return `## What happens\n\n${bug.cause} It comes from \`${bug.symbol}\` in \`${bug.file}\`:\n\n${codeBlock(scene, bug.before)}\n\n| Call | Gives | Should give |\n| --- | --- | --- |\n| \`${bug.test.call}\` | \`${bug.test.actual}\` | \`${bug.test.expected}\` |\n\n## Suggested fix\n\n${codeBlock(scene, bug.after)}\n\nShall I apply it?`;
}

function review(scene: Scene): string {
  const { thread, bug, project } = scene;
  const marked = (code: string, sign: string) => code.replace(/^/gm, sign);
  thread.prompt(`Review my fix for ${bug.subject} before I open the pull request.`);
  const diff = `--- a/${bug.file}\n+++ b/${bug.file}\n${marked(bug.before, '-')}\n${marked(bug.after, '+')}`;
  run(scene, 'git diff main...HEAD', diff);
  read(scene, bug.after);
  runTests(scene);
  return `The change is right. ${bug.remedy}\n\nTwo things before you merge:\n\n1. **No test would catch a regression.** This one would, in \`${project.stack.testFile(bug.file)}\`:\n\n${codeBlock(scene, project.stack.testCode(bug))}\n\n2. **The commit message should give the cause.** ${bug.cause}`;
}

function cover(scene: Scene): string {
  const { thread, bug, project } = scene;
  thread.prompt(`We hot-fixed ${bug.subject} without a test. Add one that would have caught it.`);
  grep(scene);
  read(scene, bug.after);
  thread.think(
    `${bug.cause} That was the old behaviour, so the test needs an input on which the two differ.`,
  );
  addTest(scene);
  return `Added to \`${project.stack.testFile(bug.file)}\`:\n\n${codeBlock(scene, project.stack.testCode(bug))}\n\nThe old code gave \`${bug.test.actual}\` here. The test suite passes.`;
}

function upgrade(scene: Scene, { name, from, to }: Dependency): string {
  const { thread, project } = scene;
  const { manifest, requirement, lintCommand } = project.stack;
  thread.prompt(`Upgrade ${name} to ${to} and tell me if anything breaks.`);
  thread.tool('Grep', { pattern: name, path: manifest, output_mode: 'content' }, requirement(name, from));
  thread.edit(manifest, requirement(name, from), requirement(name, to));
  run(scene, lintCommand, '');
  return `Upgraded \`${name}\` from ${from} to ${to}.\n\n- No source file needed a change.\n- The linter is clean and all tests pass.`;
}

/** Everything that someone might ask for in a project. */
export function tasksOf(project: Project): Task[] {
  const aboutBugs = project.bugs.flatMap((bug) => {
    const base = { project, bug, branch: `fix/${kebabCase(bug.symbol)}` };
    return [
      { ...base, title: bug.title, edits: true, work: fix },
      { ...base, title: `Fix ${bug.subject}`, edits: true, work: fix },
      { ...base, title: `Add a test for ${bug.subject}`, edits: true, work: cover },
      { ...base, title: `Investigate ${bug.subject}`, branch: 'main', edits: false, work: investigate },
      { ...base, title: `Review the fix for ${bug.subject}`, edits: false, work: review },
    ];
  });
  const upgrades = project.dependencies.map((dependency) => ({
    project,
    bug: project.bugs[0],
    title: `Upgrade ${dependency.name} to ${dependency.to}`,
    branch: 'chore/dependencies',
    edits: true,
    work: (scene: Scene) => upgrade(scene, dependency),
  }));
  return [...aboutBugs, ...upgrades];
}
