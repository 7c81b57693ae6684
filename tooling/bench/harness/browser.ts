import { findChromium } from '@claudeye/scripts/find-chromium';
import { chromium, type Page } from '@playwright/test';

export const launchBrowser = () =>
  chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });

export const SESSION_LINK = 'table a[href*="/session/"]';
export const TRANSCRIPT_ROW = '[data-row]';
export const VERDICT = 'svg:is([aria-label=Pass], [aria-label=Fail], [aria-label=Done])';

interface Sight {
  readonly selector: string;
  readonly count?: number;
  readonly text?: string;
}

/** The time of the first frame that shows them all. The page keeps watch itself, as Playwright looks too seldom. */
export function shownAt(page: Page, ...sights: Sight[]): Promise<number> {
  return page.evaluate(async (sights) => {
    for (
      const deadline = Date.now() + 120_000;
      Date.now() < deadline;
      await new Promise(requestAnimationFrame)
    ) {
      const isShown = sights.every(
        ({ selector, count = 1, text = '' }) =>
          [...document.querySelectorAll(selector)].filter((one) => one.textContent?.includes(text)).length >=
          count,
      );
      if (isShown) return Date.now();
    }
    throw new Error(`The page never showed ${JSON.stringify(sights)}.`);
  }, sights);
}

/** Follows a link within the dashboard, and returns when it was clicked. */
export function follow(page: Page, href: string): Promise<number> {
  return page.evaluate((href) => {
    const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
    const clickedAt = Date.now();
    link.click();
    link.remove();
    return clickedAt;
  }, href);
}

export const pathOf = (session: { projectName: string; sessionId: string }) =>
  `/project/${session.projectName}/session/${session.sessionId}`;
