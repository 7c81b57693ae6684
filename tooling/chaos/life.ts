import { setTimeout as sleep } from 'node:timers/promises';
import { familyOf, isRunning } from '@claudeye/bench/harness/processes';
import { SCANNING } from '@claudeye/bench/harness/server';
import { until } from '@claudeye/bench/harness/timing';
import type { Workspace } from '@claudeye/bench/harness/workspace';
import { countOf, type Event } from './journal.ts';

const EXIT_PATIENCE_MS = 10_000;

/** `delayMs` after the launch, or after that many jobs or deliveries have begun. */
export interface Moment {
  readonly after?: { readonly type: 'job' | 'alert'; readonly count: number };
  readonly delayMs: number;
}

/** Starts the server and kills it at the moment given. */
export async function liveAndDie(workspace: Workspace, journal: () => Event[], { after, delayMs }: Moment) {
  await using server = workspace.launch(...SCANNING);
  if (after)
    await until(
      'the moment',
      () => server.assertRunning() ?? countOf(journal(), after.type) >= after.count,
      2,
    );
  await sleep(delayMs);
  server.assertRunning();

  // Frozen, it can start no process between the head count and its death.
  server.child.kill('SIGSTOP');
  const family = familyOf(server.pid);
  const eventsAtDeath = journal();
  server.child.kill('SIGKILL');

  const deadline = Date.now() + EXIT_PATIENCE_MS;
  await until('its processes to end', () => !family.some(isRunning) || Date.now() > deadline);
  const survivors = family.filter(isRunning);
  for (const pid of survivors) process.kill(pid, 'SIGKILL');
  return { events: journal(), eventsAtDeath, processes: family.length, survivors: survivors.length };
}

export type Life = Awaited<ReturnType<typeof liveAndDie>>;
