import { expect, expectAccessible, test } from './test.ts';

const sessionLink = (page, id) => page.getByRole('link', { name: `Work on ${id}` });

test('a new session appears without moving the focus', async ({ page, box }) => {
  box.session('first');
  const server = await box.serve();
  await page.goto(server.url);
  await sessionLink(page, 'first').focus();

  box.session('second');
  await expect(page.getByRole('table').getByRole('link', { name: /Work on/ })).toHaveText([
    /second/,
    /first/,
  ]);
  await expect(sessionLink(page, 'first')).toBeFocused();
  await page.keyboard.press('k');
  await expect(sessionLink(page, 'second')).toBeFocused();
});

test('the page says when the server is gone, and catches up when it is back', async ({
  page,
  box,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_/);
  box.session('before');
  const server = await box.serve();
  await page.goto(server.url);
  await expect(sessionLink(page, 'before')).toBeVisible();

  await server.stop('SIGKILL');
  await expect(page.getByText('Disconnected')).toBeVisible();
  await expect(sessionLink(page, 'before')).toBeVisible();

  box.session('meanwhile');
  await box.serve('--port', String(server.port));
  await expect(sessionLink(page, 'meanwhile')).toBeVisible();
  await expect(page.getByText('Disconnected')).toBeHidden();
  box.session('after');
  await expect(sessionLink(page, 'after')).toBeVisible();
});

test('a broken save shows a banner with file and line, until it is mended', async ({ page, box }) => {
  box.session('a');
  box.evals(`app.eval('old', () => ({ pass: true }));`);
  await page.goto((await box.serve()).url);
  await expect(page.getByLabel('Eval', { exact: true })).toContainText('old');

  box.evals(`app.eval('new', () => ({ pass: true )));`);
  await expect(page.getByRole('alert')).toContainText(/does not load.*evals\.mjs:5/);
  await expectAccessible(page);

  box.evals(`app.eval('new', () => ({ pass: true }));`);
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(page.getByLabel('Eval', { exact: true })).toContainText('new');
});
