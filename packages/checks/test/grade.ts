import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SessionBuilder } from '@claudeye/demo';
import { readTranscript, SessionFinder } from '@claudeye/transcripts';

export const session = () => new SessionBuilder().prompt('Fix the bug');
export const edited = () => session().edit('src/a.ts', 'before', 'after');

/** Adds shell calls, each `[command, output, status]`. */
export function shell(builder, ...calls) {
  for (const [command, output = '', status = 'ok'] of calls) {
    builder.tool('Bash', { command }, output, { [status]: true });
  }
  return builder;
}

/** The functions that a plugin registers, by name. */
export function itemsOf(plugin) {
  const items = new Map();
  const add = (name, fn) => items.set(name, fn) && app;
  const app = { eval: add, enrich: add, use: (...plugins) => plugins.map((each) => each(app)) };
  app.use(plugin);
  return items;
}

export function inTempDir(work) {
  const dir = mkdtempSync(join(tmpdir(), 'claudeye-checks-'));
  try {
    return work(dir);
  } finally {
    rmSync(dir, { recursive: true });
  }
}

/** Every result of a plugin for a session on disk, by name. */
export function gradeFiles(plugin, dir, ref) {
  const { entries, summary, lists } = readTranscript(new SessionFinder([dir]).find(ref));
  const context = { entries: [...entries], stats: summary.stats, session: { ...summary.facts, ...lists() } };
  return Object.fromEntries([...itemsOf(plugin)].map(([name, fn]) => [name, fn(context)]));
}

export const gradeAll = (plugin, builder) => inTempDir((dir) => gradeFiles(plugin, dir, builder.write(dir)));

export const grade = (check, builder) => Object.values(gradeAll(check, builder))[0];

export function outcome(check, builder) {
  const { skip, pass } = grade(check, builder);
  if (skip) return 'skip';
  return pass ? 'pass' : 'fail';
}

/** Made at run time, so that no secret scanner finds a key in the tests. */
export const fakeKey = (prefix, length, alphabet = 'q7Zr2Kd9Wm4Hv8Nc3Jp6Lb5Gs') =>
  prefix + alphabet.repeat(length).slice(0, length);
