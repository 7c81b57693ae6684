import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { SessionBuilder } from '@claudeye/demo';
import { corpusOf } from '../harness/corpus.ts';
import type { Group } from '../harness/figure.ts';
import { memoryMb } from '../harness/processes.ts';
import { median, repeat } from '../harness/timing.ts';
import { Workspace } from '../harness/workspace.ts';

const LIVE_SESSIONS = 10;
/** What counts as flat: garbage collection alone moves the figure by a few percent. */
const FLAT_PERCENT = 10;

/** Ten sessions each gain a turn a second, and are graded every five seconds, with a subscriber following. */
export const soak: Group = async ({ scale, soakMinutes }) => {
  using workspace = new Workspace(corpusOf('many', scale)).withOwnProjects();
  await using server = await workspace.serve('--queue-interval', '5', '--max-queue-items', '0');
  await server.rest();
  const subscription = server.client.live.onUpdate.subscribe(undefined, { onData() {} });
  const live = Array.from(
    { length: LIVE_SESSIONS },
    (_, at) => new SessionBuilder({ sessionId: `live-${at}` }),
  );

  const samples = await repeat(Math.ceil(soakMinutes * 60), async (second) => {
    for (const session of live) session.prompt(`Step ${second}`).reply('Done.').write(workspace.projectsDir);
    await sleep(1000);
    return memoryMb(server.pid);
  });
  subscription.unsubscribe();
  server.assertRunning();
  const gradings = workspace.lines('alerts.log').filter((id) => id.startsWith('live-')).length;
  assert(gradings >= LIVE_SESSIONS * Math.max(1, soakMinutes * 4), 'The growing sessions were not graded.');

  // The first quarter is warm-up.
  const quarter = Math.floor(samples.length / 4);
  const [early, late] = [median(samples.slice(quarter, 2 * quarter)), median(samples.slice(-quarter))];
  const name = `Soak of ${soakMinutes} min`;
  return [
    { name: `${name}: memory at its end`, value: late, unit: 'MB' },
    {
      name: `${name}: last quarter over second`,
      value: (late / early - 1) * 100,
      unit: '%',
      atMost: FLAT_PERCENT,
    },
  ];
};
