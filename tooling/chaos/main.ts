// pnpm chaos [--seed 1] [--kills 100] [--scale 1]
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Corpus, corpusOf } from '@claudeye/bench/harness/corpus';
import { type Figure, isMet, rowOf, TABLE_HEAD } from '@claudeye/bench/harness/figure';
import { SCANNING } from '@claudeye/bench/harness/server';
import { until } from '@claudeye/bench/harness/timing';
import { Workspace } from '@claudeye/bench/harness/workspace';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { z } from 'zod';
import { audit } from './audit.ts';
import { countOf, openJournal } from './journal.ts';
import { type Life, liveAndDie, type Moment } from './life.ts';

const { values } = parseArgs({
  options: { seed: { type: 'string' }, kills: { type: 'string' }, scale: { type: 'string' } },
});
const amount = z.coerce.number().positive();
const { seed, kills, scale } = z
  .object({ seed: amount.int().default(1), kills: amount.int().default(100), scale: amount.default(1) })
  .parse(values);

const random = mersenne(seed);
const upTo = (max: number) => uniformInt(random, 1, Math.max(1, Math.floor(max)));

/** One kill in ten is timed from the launch, as is the first, which may find the cache half made. */
function momentOf(life: number, sessionsPerLife: number): Moment {
  if (life % 10 === 0) return { delayMs: upTo(1000) };
  const type = upTo(2) === 1 ? 'job' : 'alert';
  return { after: { type, count: upTo(sessionsPerLife) }, delayMs: upTo(15) };
}

function workspaceOf(corpus: Corpus): Workspace {
  const workspace = new Workspace(corpus);
  workspace.evalsFile = 'chaos-evals.mjs';
  copyFileSync(new URL(workspace.evalsFile, import.meta.url), join(workspace.dir, workspace.evalsFile));
  return workspace;
}

const corpus = corpusOf('standard', scale);
const total = corpus.sessions.length;
using undisturbed = workspaceOf(corpus);
openJournal(undisturbed, 'clean');
const clean = await undisturbed.run();

using workspace = workspaceOf(corpus);
const lives: Life[] = [];
const judged = new Set<string>();
while (lives.length < kills) {
  if (judged.size === total) throw new Error(`The backlog ran out after ${lives.length} kills.`);
  const share = (total - judged.size) / (kills - lives.length + 5);
  const journal = openJournal(workspace, `life-${lives.length}`, share / 2);
  const life = await liveAndDie(workspace, journal, momentOf(lives.length, share));
  lives.push(life);
  for (const { type, sessionId } of life.events) if (type === 'job ended') judged.add(sessionId);
  console.error(`Kill ${lives.length} of ${kills}, with ${judged.size} of ${total} sessions judged`);
}

const lastJournal = openJournal(workspace, 'last');
{
  await using server = await workspace.serve(...SCANNING);
  await until('the end of the backlog', async () => !(await server.isBusy()), 250);
}
const events = [...lives.flatMap((life) => life.events), ...lastJournal()];
const final = await workspace.run();
const { repeats, faults } = audit(events, final.reports, clean.reports);

const cutting = (type: 'job' | 'alert') =>
  lives.filter(({ eventsAtDeath: events }) => countOf(events, type) > countOf(events, `${type} ended`))
    .length;
const sum = (key: 'processes' | 'survivors') => lives.reduce((sum, life) => sum + life[key], 0);
const facts = {
  Kills: kills,
  'Kills with a job in progress': cutting('job'),
  'Kills with a delivery in progress': cutting('alert'),
  'Sessions in all': total,
  'Sessions judged by the last kill': judged.size,
  'Repeats with the same `deliveryId`': repeats,
  'Processes alive at the kills': sum('processes'),
};
const figures: Figure[] = [
  ...Object.entries(facts).map(([name, value]) => ({ name, value, unit: '' })),
  ...Object.entries({ ...faults, 'Processes that remained': sum('survivors') }).map(([name, value]) => ({
    ...{ name, value, unit: '' },
    atMost: 0,
  })),
];
console.log([`Seed ${seed}.\n`, TABLE_HEAD, ...figures.map(rowOf)].join('\n'));
process.exitCode = figures.every(isMet) ? 0 : 1;
