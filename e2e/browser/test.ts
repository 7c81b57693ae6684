import { test as base, expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { Sandbox } from '../support/sandbox.ts';

export { expect };

interface Fixtures {
  /** A sandbox of the test's own: `const { url } = await box.serve()`. */
  box: Sandbox;
  /** Any console error or uncaught exception fails the test, unless it matches a pattern pushed here. */
  expectedErrors: RegExp[];
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  box: async ({}, use) => {
    const box = new Sandbox();
    await use(box);
    await box.dispose();
  },

  expectedErrors: [
    // It depends on the box so that it ends first, while the server still answers.
    async ({ context, box: _box }, use) => {
      const expected: RegExp[] = [];
      const errors: string[] = [];
      context.on('weberror', (thrown) => errors.push(String(thrown.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
      });
      await use(expected);
      const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
      expect(unexpected, 'errors in the console').toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails on any serious or critical finding of axe in the page as it stands, in light or in dark. */
export async function expectAccessible(page: Page) {
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // The two schemes differ in colour alone.
    const runOnly = colorScheme === 'dark' ? ['color-contrast', 'link-in-text-block'] : undefined;
    const findings = await page.evaluate(async (runOnly) => {
      const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
    }, runOnly);
    expect(findings, `axe on ${page.url()} in ${colorScheme}`).toEqual([]);
  }
}
