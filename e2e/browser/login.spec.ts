import { expect, expectAccessible, test } from './test.ts';

async function signIn(page, password) {
  await page.getByLabel('Username').fill('ada');
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}

test('signing in leads to the page that was asked for, and signing out locks it again', async ({
  page,
  box,
  expectedErrors,
}) => {
  expectedErrors.push(/401.*\/login/);
  box.session('a');
  const { url } = await box.serve('--auth-user', 'ada:open sesame');

  await page.goto(`${url}/project/app?sort=newest`);
  await signIn(page, 'wrong');
  await expect(page.getByRole('alert')).toHaveText('Wrong username or password.');
  await expectAccessible(page);

  await signIn(page, 'open sesame');
  await expect(page.getByRole('link', { name: 'Work on a' })).toBeVisible();
  await expect(page).toHaveURL(`${url}/project/app?sort=newest`);

  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page).toHaveURL(`${url}/login`);
  await page.goto(`${url}/queue`);
  await expect(page.getByRole('heading')).toHaveText('Sign in to Claudeye');
});

test('a login never leads to another site, and one that ends leads back to the form', async ({
  page,
  context,
  box,
  expectedErrors,
}) => {
  expectedErrors.push(/401/);
  const { url, port } = await box.serve('--auth-user', 'ada:open sesame');

  // The same server under another origin.
  await page.goto(`${url}/login?next=//127.0.0.1:${port}/queue`);
  await signIn(page, 'open sesame');
  await expect(page.getByText('claudeye --demo')).toBeVisible();
  await expect(page).toHaveURL(`${url}/`);

  await context.clearCookies();
  await page.getByRole('link', { name: 'Projects' }).click();
  await expect(page.getByRole('heading')).toHaveText('Sign in to Claudeye');
});
