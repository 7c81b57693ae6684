import { readFileSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, test } from './test.ts';

const titles = (page) => page.getByRole('table', { name: 'Sessions' }).locator('[data-row-link]');
const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });

test('the worst session comes first, links to its evidence, and filters live in the URL', async ({
  page,
  box,
}) => {
  box.session('broken', (session) =>
    session.prompt('Ship it').tool('Bash', { command: 'deploy' }, 'no').reply('Done.'),
  );
  box.session('fine', undefined, { model: 'claude-opus-4-8' });
  box.session('other', (session) => session.prompt('Name a bird').reply('A kingfisher.'), {
    projectName: 'zoo',
    cwd: '/work/zoo',
  });
  box.evals(
    `app.eval('no-tools', ({ session: { toolCalls } }) => ({ pass: !toolCalls.length, message: 'It ran a tool', evidence: toolCalls }));`,
  );
  const { url } = await box.serve('--queue-interval', '3600');

  await page.goto(url);
  await expect(titles(page)).toHaveText(['Ship it', 'Name a bird', 'Work on fine']);
  await expect(page.getByRole('link', { name: 'no-tools It ran a tool' })).toHaveAttribute(
    'href',
    '/project/app/session/broken?source=session&line=2',
  );
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Newest' }).check();
  await choose(page, 'Verdict', 'Pass');
  await expect(titles(page)).toHaveText(['Name a bird', 'Work on fine']);
  await choose(page, 'Model', 'claude-opus-4-8');
  await page.reload();
  await expect(titles(page)).toHaveText(['Work on fine']);

  await page.getByRole('button', { name: 'Export' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'JSONL' }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).sessionId).toBe('fine');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Clear', exact: true }).click();
  await page.keyboard.press('/');
  await page.keyboard.type('kingfish');
  await expect(titles(page)).toHaveText(['Name a bird']);
  await expect(page.getByRole('link').filter({ has: page.locator('mark') })).toHaveAttribute(
    'href',
    '/project/zoo/session/other?source=session&line=2',
  );

  await page.getByRole('link', { name: 'Projects' }).click();
  await expect(page.getByRole('row', { name: /\/work\/app/ })).toContainText('50%');
  const projects = page.getByRole('table', { name: 'Projects' }).locator('[data-row-link]');
  await expect(projects).toHaveText(['zoo', 'app']);
  await page.getByRole('radio', { name: 'Worst' }).check();
  await expect(projects).toHaveText(['app', 'zoo']);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'app', exact: true }).click();
  await expect(titles(page)).toHaveText(['Ship it', 'Work on fine']);
  await expectAccessible(page);
});

test('markup stays text, and odd names survive in links', async ({ page, box }) => {
  const markup = '<img src=x onerror=alert(1)><b>bold</b>';
  box.session('v1.2 #%41.', (session) => session.title(markup).prompt('Hello').reply('Hi.'), {
    projectName: '100% #1 a?b%20',
    cwd: '/work/odd',
  });
  box.evals(`app.eval('<i>x</i>', () => ({ pass: false, message: ${JSON.stringify(markup)} }));`);
  await page.goto((await box.serve('--queue-interval', '3600')).url);

  await expect(page.getByRole('link', { name: `<i>x</i> ${markup}` })).toBeVisible();
  await expect(page.locator('main').locator('img, b, i')).toHaveCount(0);

  await page.getByRole('link', { name: 'odd', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('odd');
  await expect(titles(page)).toHaveText([markup]);
  await page.goto(await titles(page).evaluate((link) => link.href));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(markup);
  await expect(page.locator('main').locator('img, b, i')).toHaveCount(0);
});

test('ignored files are counted, and a deleted session stays until it is cleared', async ({ page, box }) => {
  box.session('kept');
  const { path } = box.session('gone');
  box.write('projects/app/summary-only.jsonl', '{"type":"summary","summary":"Nothing"}\n');
  const server = await box.serve();
  await server.idle();
  await page.goto(server.url);

  await page.getByText('1 file ignored').click();
  await expect(page.getByRole('listitem')).toContainText(/user or assistant/);

  rmSync(path);
  await expect(page.getByRole('row', { name: /Work on gone/ })).toContainText('Deleted');

  await page.getByRole('button', { name: 'Clear deleted' }).click();
  await page.getByRole('button', { name: 'Forget 1 session' }).click();
  await expect(titles(page)).toHaveText(['Work on kept']);
});

test('the first page loads at most 150 KB of gzipped JavaScript, and fits a phone', async ({ page, box }) => {
  box.session('a', (session) => session.prompt('x'.repeat(300)).reply('Done.'));
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto((await box.serve()).url);
  await expect(titles(page)).toHaveCount(1);

  const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(150_000);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});
