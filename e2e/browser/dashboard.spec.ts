import { expect, expectAccessible, test } from './test.ts';

const VIEWS = `app.dashboard.view('effort', { label: 'Effort' })
    .filter('turns', ({ stats }) => stats.turnCount, { label: 'Turns' })
    .filter('model', ({ session }) => session.model, { label: 'Model' })
    .filter('long', ({ stats }) => stats.turnCount > 1, { label: 'Long' })
    .aggregate('by-model', {
      collect: ({ session, stats }) => ({ model: session.model, turns: stats.turnCount }),
      reduce: (all) => [...new Set(all.map(({ values }) => values.model))].map((model) => ({
        model,
        turns: all.filter(({ values }) => values.model === model).reduce((sum, { values }) => sum + values.turns, 0),
      })),
    }, { label: 'By model' });
  app.dashboard.view('..', { label: 'Broken' })
    .aggregate('sum', { collect: () => ({}), reduce: () => { throw new Error('cannot add'); } });`;

const rowsOf = (page, name) => page.getByRole('table', { name }).locator('tbody tr');

test('views filter their sessions and aggregates, and show what reduce threw', async ({ page, box }) => {
  box.session('one', undefined, { model: 'small' });
  box.session('two', undefined, { model: 'small' }).grow();
  box.session('ten', (session) => Array.from({ length: 10 }, () => session.prompt('Again').reply('Done.')), {
    model: 'large',
  });
  box.evals(VIEWS);
  await page.goto(`${(await box.serve()).url}/dashboard`);

  const aggregate = rowsOf(page, 'By model');
  await expect(page.getByText('Covers all 3 sessions')).toBeVisible();
  await expect(aggregate).toHaveText(['large10', 'small3']);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'turns', exact: true }).click();
  await page.getByRole('button', { name: 'turns', exact: true }).click();
  await expect(aggregate).toHaveText(['small3', 'large10']);

  await page.getByRole('radio', { name: 'Yes' }).check();
  await expect(aggregate).toHaveText(['small2', 'large10']);
  await page.getByRole('slider', { name: 'Turns, at most' }).press('ArrowLeft');
  await expect(page.getByRole('spinbutton', { name: 'Turns, at most' })).toHaveValue('9');
  await page.reload();
  await expect(rowsOf(page, 'Sessions')).toHaveText([/Work on two/]);

  await page.getByRole('button', { name: 'Export' }).click();
  const file = await page.request.get(
    await page.getByRole('link', { name: 'JSONL' }).evaluate((link) => link.href),
  );
  expect((await file.json()).sessionId).toBe('two');
  await page.keyboard.press('Escape');

  await page.getByRole('checkbox', { name: 'large' }).check();
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expect(rowsOf(page, 'Sessions')).toHaveCount(3);

  await page.getByRole('link', { name: 'Broken' }).click();
  await expect(page.getByText('cannot add', { exact: true })).toBeVisible();
  await expect(page.getByText(/evals\.mjs:17/)).toBeVisible();
});
