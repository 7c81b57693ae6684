import { setTimeout as sleep } from 'node:timers/promises';
import { generateSessions, SessionBuilder } from '@claudeye/demo';
import { duringBacklog } from '../harness/backlog.ts';
import {
  follow,
  launchBrowser,
  pathOf,
  SESSION_LINK,
  shownAt,
  TRANSCRIPT_ROW,
  VERDICT,
} from '../harness/browser.ts';
import { corpusOf } from '../harness/corpus.ts';
import type { Group } from '../harness/figure.ts';
import { SCANNING } from '../harness/server.ts';
import { median, repeat } from '../harness/timing.ts';
import { Workspace } from '../harness/workspace.ts';

const TYPICAL_BYTES = 200_000;
const SAMPLES_PER_ROUND = 3;

export const session: Group = async ({ scale, rounds }) => {
  using workspace = new Workspace(corpusOf('many', scale)).withOwnProjects();
  await using server = await workspace.serve(...SCANNING);
  await server.rest();
  await using browser = await launchBrowser();
  const page = await browser.newPage();
  await page.goto(server.url);
  let seed = 1;

  /** The session is written just before, so none of its verdicts can be cached. */
  async function open(settle = async () => {}): Promise<number> {
    await follow(page, '/');
    await shownAt(page, { selector: SESSION_LINK });
    const [href = ''] = generateSessions(workspace.projectsDir, { size: TYPICAL_BYTES, seed: ++seed }).map(
      pathOf,
    );
    await settle();
    const clickedAt = await follow(page, href);
    const verdicts = { selector: `[aria-label=Results] li ${VERDICT}`, count: 10 };
    return (await shownAt(page, { selector: TRANSCRIPT_ROW }, verdicts)) - clickedAt;
  }

  const samples = rounds * SAMPLES_PER_ROUND;
  // A new session's folder sets off a scan, and its arrival refreshes the list.
  const idle = await repeat(samples, () => open(() => sleep(500).then(server.rest)));

  const live = new SessionBuilder().prompt('Keep me posted');
  await follow(page, pathOf(live.write(workspace.projectsDir)));
  await shownAt(page, { selector: TRANSCRIPT_ROW, text: 'Keep me posted' });
  await page.getByRole('button', { name: 'Follow' }).click();
  const appended = await repeat(samples, async (round) => {
    const text = `Update ${round}.`;
    const writtenAt = Date.now();
    live.reply(text).write(workspace.projectsDir);
    return (await shownAt(page, { selector: TRANSCRIPT_ROW, text })) - writtenAt;
  });

  const busy = await duringBacklog(workspace, server, samples, () => open());
  return [
    { name: 'Opening a typical session', value: median(idle), unit: 'ms', atMost: 300 },
    { name: 'Opening a typical session during a backlog', value: median(busy), unit: 'ms', atMost: 300 },
    { name: 'An appended line on screen', value: median(appended), unit: 'ms', atMost: 500 },
  ];
};
