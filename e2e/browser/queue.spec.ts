import { expect, expectAccessible, test } from './test.ts';

const jobRows = (page) => page.getByRole('table', { name: 'Jobs' }).locator('tbody tr');
const openTab = (page, name) => page.getByRole('tab', { name }).click();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a backlog drains, and a session that is opened overtakes it', async ({ page, context, box }) => {
  for (let day = 1; day <= 30; day++) box.session(`day-${day}`);
  box.evals(
    `app.eval('slow', async ({ sessionId }) => { log(sessionId); await gate('go'); return { pass: true }; });`,
  );
  const { url } = await box.serve('--queue-interval', '3600', '--queue-concurrency', '1');

  await page.goto(`${url}/queue?tab=pending`);
  await expect(page.getByText('0 of 30 done')).toBeVisible();
  await expect(page.getByText('1–25 of 29')).toBeVisible();
  await expect(jobRows(page).first()).toContainText('day-29');
  await expectAccessible(page);

  const other = await context.newPage();
  await other.goto(`${url}/project/app/session/day-1`);
  await expect(jobRows(page).first()).toContainText(/day-1\D.*HIGH/);
  await other.close();

  const badge = page.getByRole('button', { name: /^\d+ in the queue/ });
  await expect(badge).toHaveText('30 in the queue');
  await badge.click();
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText('day-30');
  await page.keyboard.press('Escape');

  box.open('go');
  await expect(page.getByText('30 of 30 done')).toBeVisible();
  await expect(badge).toBeHidden();
  expect(box.logged().slice(0, 3)).toEqual(['day-30', 'day-1', 'day-29']);

  await openTab(page, 'Processed');
  await expect(jobRows(page)).toHaveCount(25);
  await press(page, 'Next page');
  await expect(jobRows(page)).toHaveCount(5);
  await page.getByRole('searchbox').fill('day-17');
  await expect(jobRows(page)).toHaveText([/Pass.*slow.*day-17.*LOW/]);
  await page.reload();
  await expect(jobRows(page)).toHaveText([/day-17/]);
});

test('jobs can be paused, cancelled one by one or all at once, and resumed', async ({ page, box }) => {
  for (const id of ['a', 'b', 'c']) box.session(id);
  box.evals(`app.eval('quick', ({ sessionId }) => { log(sessionId); return { pass: true }; });`);
  await page.goto(`${(await box.serve()).url}/queue?tab=pending`);

  await press(page, 'Pause');
  await expect(page.getByText('Paused')).toBeVisible();
  await press(page, 'Scan now');
  await expect(jobRows(page)).toHaveCount(3);
  await press(page, 'Cancel all');
  await expect(page.getByText('No job is waiting')).toBeVisible();

  await press(page, 'Scan now');
  await jobRows(page).filter({ hasText: 'Work on b' }).getByRole('button', { name: 'Cancel' }).click();
  await expect(jobRows(page)).toHaveCount(2);
  expect(box.logged()).toEqual([]);

  await press(page, 'Resume');
  await openTab(page, 'Processed');
  await expect(jobRows(page)).toHaveCount(2);
  expect(box.logged().sort()).toEqual(['a', 'c']);
});

test('a job that throws shows as an error with its stack, and can be retried', async ({ page, box }) => {
  for (const id of ['a', 'b']) box.session(id);
  box.evals(`app.eval('flaky', () => { if (!existsSync('mended')) throw new Error('the judge is down'); return { pass: true }; });
    app.eval('strict', () => ({ pass: false }));`);
  await page.goto(`${(await box.serve('--queue-interval', '3600')).url}/queue?tab=processed`);

  await expect(jobRows(page).filter({ hasText: 'strict' })).toHaveText([/^Fail/, /^Fail/]);
  await expect(jobRows(page).filter({ hasText: 'flaky' })).toHaveText([/^Error.*judge is down/, /^Error/]);

  await openTab(page, 'Errors');
  const group = page.getByRole('article');
  await expect(group).toHaveText([/flaky.*2 jobs.*the judge is down/]);
  await group.getByText('Stack').click();
  await expect(group.getByText(/evals\.mjs:5/)).toBeVisible();
  await expectAccessible(page);

  box.write('mended', '');
  await press(page, 'Retry errors');
  await openTab(page, 'Processed');
  await expect(jobRows(page).filter({ hasText: /^Pass.*flaky/ })).toHaveCount(2);
});

test('a failed alert can be sent again, under the same delivery id', async ({ page, box }) => {
  box.session('a');
  box.evals(`app.eval('any', () => ({ pass: true }));
    app.alert('chat', ({ deliveryId }) => { log(deliveryId); if (!existsSync('mended')) throw new Error('chat is down'); });`);
  await page.goto(`${(await box.serve('--queue-interval', '3600')).url}/queue?tab=alerts`);

  const delivery = page.getByRole('table', { name: 'Deliveries' }).locator('tbody tr');
  await expect(delivery).toHaveText([/^Failed.*chat is down/]);
  await expectAccessible(page);

  box.write('mended', '');
  await press(page, 'Send again');
  await expect(delivery).toHaveText([/^Sent/]);
  const [first, ...others] = box.logged();
  expect(others).toEqual([first]);
});
