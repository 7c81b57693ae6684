// The least that grading can be: read, parse and call, on one thread. It is plain JavaScript so that
// no compiler's start-up pads its time, and its stats are made up so that computing them does not either.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { enrichments, evals } from './items.mjs';

const [, , projectsDir] = process.argv;
const stats = {
  turnCount: 0,
  assistantCount: 0,
  toolCallCount: 0,
  subagentCount: 0,
  duration: '',
  models: [],
};

const filesBySession = new Map();
for (const name of readdirSync(projectsDir, { recursive: true })) {
  if (!name.endsWith('.jsonl')) continue;
  const session = name.slice(0, -'.jsonl'.length).split(sep, 2).join();
  filesBySession.set(session, [...(filesBySession.get(session) ?? []), join(projectsDir, name)]);
}

const seen = { entries: 0, textLength: 0 };
for (const files of filesBySession.values()) {
  const entries = [];
  for (const file of files) {
    for (const line of readFileSync(file, 'utf8').split('\n')) if (line) entries.push(JSON.parse(line));
  }
  for (const item of [...Object.values(evals), ...Object.values(enrichments)]) {
    const result = item({ entries, stats });
    seen.entries += result.entries ?? 0;
    seen.textLength += result.textLength ?? 0;
  }
}
console.log(JSON.stringify(seen));
