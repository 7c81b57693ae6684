import { expect, expectAccessible, test } from './test.ts';

const budget = (limit) => `app.eval('../budget', ({ stats, session }) => ({
  pass: stats.turnCount <= ${limit},
  message: stats.turnCount + ' turns',
  evidence: [session.turns.at(-1)],
}));`;

function writeSessions(box) {
  box.session('short');
  box.session('medium').grow('A second thought');
  const long = box.session('long');
  long.grow();
  long.grow();
}

test('from --demo alone, a user finds the worst session, sees why, searches, and compares models', async ({
  page,
  box,
}) => {
  const [, url] = await box.start(['--demo', '--port', '0', '--no-open']).printed(/listening on (http:\S+)/);
  const rowsOf = (name) => page.getByRole('table', { name }).locator('tbody tr');

  await page.goto(`${url}/evals`);
  await expect(rowsOf('Evals').filter({ hasText: 'tests-left-failing' })).toContainText(/\d{3}.*100%$/);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Sessions', exact: true }).click();
  const why = rowsOf('Sessions').first().locator('a[href*="line="]');
  const [failedEval] = (await why.locator('span').first().innerText()).split('+');
  const title = await rowsOf('Sessions').first().getByRole('link').first().innerText();
  await why.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page.getByText(failedEval).first()).toBeVisible();

  await page.goBack();
  await page.getByRole('searchbox').fill('refund');
  await expect(rowsOf('Sessions').first().locator('mark').first()).toHaveText(/refund/i);

  await page.getByRole('link', { name: 'Evals', exact: true }).click();
  await page.getByRole('link', { name: 'tests-left-failing' }).click();
  await expect(page.getByRole('tabpanel').getByRole('blockquote').first()).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Compare' }).click();
  await page.getByLabel('Baseline').selectOption('claude-opus-4-8');
  await page.reload();
  await expect(rowsOf('Comparison').first()).toContainText(/opus.*Baseline/);
  const haiku = rowsOf('Comparison').filter({ hasText: 'haiku' });
  await expect(haiku).toContainText(/worse/i);
  await expect(haiku.getByRole('img', { name: /interval of the difference: −.* to −/ })).toBeVisible();
  await expectAccessible(page);

  await page.setViewportSize({ width: 375, height: 700 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
});

test('flips appear as the evals file is saved, and link to their evidence', async ({ page, box }) => {
  writeSessions(box);
  box.evals(budget(2));
  const { url } = await box.serve('--queue-interval', '60');
  await page.goto(`${url}/evals`);
  await page.getByRole('link', { name: '../budget' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('3 turns');
  await page.getByRole('tab', { name: 'Last edit' }).click();
  await expect(page.getByText('This eval has not been edited')).toBeVisible();

  box.evals(budget(1));

  await expect(page.getByText('The last edit flipped 1 verdict')).toBeVisible();
  const flip = page.getByRole('list', { name: 'Flipped verdicts' }).getByRole('listitem');
  await expect(flip).toContainText(/Work on medium.*2 turns.*A second thought/);
  await expect(flip.getByRole('link')).toHaveAttribute('href', /session\/medium\?source=session&line=3$/);
  await expectAccessible(page);
});

test('each empty state says what would fill it', async ({ page, box, expectedErrors }) => {
  writeSessions(box);
  box.evals(budget(2));
  const { url } = await box.serve();
  await page.goto(`${url}/evals`);
  await page.getByRole('button', { name: 'Grade sessions' }).click();
  await expect(page.getByRole('table', { name: 'Evals' })).toContainText('67%');

  await page.getByRole('link', { name: '../budget' }).click();
  await page.getByRole('tab', { name: 'Compare' }).click();
  await expect(page.getByText('Nothing to compare')).toBeVisible();
  await page.getByRole('radio', { name: 'Date' }).check();
  await page.getByLabel('Before and from').fill('2026-06-03');
  await expect(page.getByRole('table', { name: 'Comparison' })).toContainText(/too little data/i);

  expectedErrors.push(/404/);
  box.evals('');
  await expect(page.getByText('There is no eval of this name')).toBeVisible();
  await page.getByRole('link', { name: 'All evals' }).click();
  await expect(page.getByText('The evals file has no evals')).toBeVisible();
});
