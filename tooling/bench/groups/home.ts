import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import type { Browser, Response } from '@playwright/test';
import { launchBrowser, SESSION_LINK, shownAt, VERDICT } from '../harness/browser.ts';
import { corpusOf } from '../harness/corpus.ts';
import type { Group } from '../harness/figure.ts';
import { SCANNING } from '../harness/server.ts';
import { median, repeat } from '../harness/timing.ts';
import { Workspace } from '../harness/workspace.ts';

export const home: Group = async ({ scale, rounds }) => {
  const corpus = corpusOf('many', scale);
  await using browser = await launchBrowser();
  const cold = await repeat(rounds, async () => {
    using workspace = new Workspace(corpus);
    return await visit(browser, workspace);
  });

  using workspace = new Workspace(corpus);
  {
    await using server = await workspace.serve(...SCANNING);
    await server.rest();
  }
  const warm = await repeat(rounds, () => visit(browser, workspace));
  return [
    {
      name: 'Launch to a usable home page, warm',
      value: median(warm.map(({ ms }) => ms)),
      unit: 'ms',
      atMost: 1000,
    },
    {
      name: 'Launch to the first verdicts, cold',
      value: median(cold.map(({ ms }) => ms)),
      unit: 'ms',
      atMost: 3000,
    },
    {
      name: 'JavaScript of the first page, gzipped',
      value: Math.max(...warm.map(({ kb }) => kb)),
      unit: 'KB',
      atMost: 150,
    },
  ];
};

/** The browser is open already, with nothing in its cache. */
async function visit(browser: Browser, workspace: Workspace) {
  await using page = await browser.newPage();
  const scripts: Response[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));

  await using server = await workspace.serve(...SCANNING);
  await page.goto(server.url, { waitUntil: 'commit' });
  const ms =
    (await shownAt(page, { selector: SESSION_LINK }, { selector: `table ${VERDICT}` })) - server.launchedAt;

  assert(scripts.length > 0, 'The page loaded no script.');
  const bodies = await Promise.all(scripts.map((script) => script.body()));
  return { ms, kb: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000 };
}
