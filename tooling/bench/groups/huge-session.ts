import assert from 'node:assert/strict';
import { appendFileSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Page } from '@playwright/test';
import { follow, launchBrowser, pathOf, SESSION_LINK, shownAt, TRANSCRIPT_ROW } from '../harness/browser.ts';
import { corpusOf } from '../harness/corpus.ts';
import type { Group } from '../harness/figure.ts';
import { median, percentile, repeat } from '../harness/timing.ts';
import { Workspace } from '../harness/workspace.ts';

export const hugeSession: Group = async ({ scale, rounds }) => {
  const corpus = corpusOf('huge', scale);
  const [session] = corpus.sessions;
  assert(session);
  const lineCount = readFileSync(session.path, 'latin1').split('\n').length;
  using workspace = new Workspace(corpus).withOwnProjects();
  await workspace.run();
  await using server = await workspace.serve();
  await server.rest();
  await using browser = await launchBrowser();
  const page = await browser.newPage();
  await page.goto(server.url);
  await shownAt(page, { selector: SESSION_LINK });

  const clickedAt = await follow(page, pathOf(session));
  const firstScreen = (await shownAt(page, { selector: TRANSCRIPT_ROW })) - clickedAt;

  const jumpedAt = await follow(
    page,
    `${pathOf(session)}?source=session&line=${Math.floor(lineCount * 0.9)}`,
  );
  const jump = (await shownAt(page, { selector: `${TRANSCRIPT_ROW}[aria-current]` })) - jumpedAt;
  const frames = await scroll(page);

  await page.getByRole('button', { name: 'Follow' }).click();
  const file = join(workspace.projectsDir, relative(corpus.dir, session.path));
  const appended = await repeat(rounds * 3, async (round) => {
    const text = `Appended prompt ${round}.`;
    const writtenAt = Date.now();
    appendFileSync(file, `${JSON.stringify({ type: 'user', message: { role: 'user', content: text } })}\n`);
    return (await shownAt(page, { selector: TRANSCRIPT_ROW, text })) - writtenAt;
  });

  return [
    { name: 'Huge session: first screen, once indexed', value: firstScreen, unit: 'ms', atMost: 1000 },
    { name: 'Huge session: a jump to a line near its end', value: jump, unit: 'ms' },
    { name: 'Huge session: p95 frame while scrolling', value: percentile(frames, 95), unit: 'ms' },
    { name: 'Huge session: an appended line on screen', value: median(appended), unit: 'ms', atMost: 500 },
  ];
};

/** The length of each frame of a brisk scroll upwards. */
async function scroll(page: Page): Promise<number[]> {
  const { frames, distance } = await page.evaluate(async () => {
    // Until the reader takes over, the page holds the line that it jumped to.
    dispatchEvent(new WheelEvent('wheel', { deltaY: -60 }));
    const frames: number[] = [];
    const start = scrollY;
    let last = await new Promise<number>(requestAnimationFrame);
    while (frames.length < 120) {
      scrollBy(0, -60);
      const now = await new Promise<number>(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return { frames, distance: start - scrollY };
  });
  assert(distance > 0, 'The page did not scroll.');
  return frames;
}
