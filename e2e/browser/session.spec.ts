import { readFileSync, rmSync } from 'node:fs';
import { expect, expectAccessible, test } from './test.ts';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const pageOf = (server, id) => `${server.url}/project/app/session/${id}`;
const transcript = (page) => page.getByRole('region', { name: 'Transcript' });
const results = (page) => page.getByRole('region', { name: 'Results' });
const result = (page, name) => results(page).getByRole('listitem', { name, exact: true });
const verdict = (page, name, label) => result(page, name).getByRole('img', { name: label });
const marked = (page) => page.locator('[aria-current="location"]');

function chatter(thread, turns) {
  for (let turn = 0; turn < turns; turn++)
    thread.reply(`Step ${turn}`).tool('Bash', { command: `echo ${turn}` }, 'ok');
  return thread;
}

test('opening a session grades it, and its items run again on request', async ({ page, context, box }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  box.session('a');
  const evals = (last) => `
    app.eval('quick', () => (log('quick'), { pass: true }));
    app.eval('slow', async () => (await gate('slow'), log('slow'), { pass: false, message: 'Too slow' }));
    app.eval('broken', () => { throw new Error('No key'); });
    app.enrich('facts', ({ stats }) => ({ Turns: stats.turnCount }));
    app.action('report', ({ evalResults }) => ({ status: 'success', output: 'slow: ' + evalResults.slow.message }));
    ${last}`;
  box.evals(evals(''));
  await page.goto(pageOf(await box.serve(), 'a'));

  await test.step('results arrive, failures first', async () => {
    await expect(verdict(page, 'quick', 'Pass')).toBeVisible();
    await expect(verdict(page, 'slow', 'Running')).toBeVisible();
    box.open('slow');
    const rows = page.getByRole('list', { name: 'Evals' }).getByRole('listitem');
    await expect(rows).toHaveText([
      /slow.*Too slow.*session was new/,
      /broken.*No key.*evals\.mjs:\d+/s,
      /quick/,
    ]);
    await expect(result(page, 'facts')).toContainText('Turns1');
    await expect(results(page)).not.toContainText('cached');
    await page.reload();
    await expect(result(page, 'quick')).toContainText('cached');
    expect(box.takeLog().sort()).toEqual(['quick', 'slow']);
  });

  await test.step('Re-run, then Re-run All', async () => {
    await page.getByRole('button', { name: 'Re-run slow' }).click();
    await expect(result(page, 'slow')).toContainText('it was requested');
    expect(box.takeLog()).toEqual(['slow']);
    await page.getByRole('button', { name: 'Re-run All' }).click();
    await expect.poll(() => box.logged().slice(3).sort()).toEqual(['quick', 'slow']);
    await expect(results(page)).not.toContainText('cached');
  });

  await test.step('an action runs, and its output can be copied', async () => {
    await page.getByRole('button', { name: 'Run report', exact: true }).click();
    await result(page, 'report').getByRole('button', { name: 'Copy the output' }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('slow: Too slow');
  });

  await test.step('an eval that is added runs at once', async () => {
    box.evals(evals(`app.eval('added', () => ({ pass: true }));`));
    await expect(verdict(page, 'added', 'Pass')).toBeVisible();
  });
});

test('evidence, links and search lead to their place, in a subagent too', async ({ page, box }) => {
  const { path } = box.session('a', (session) => {
    chatter(session.prompt('Fix the build'), 150).tool('Bash', { command: 'make' }, 'Linker error', {
      error: true,
    });
    session.edit('src/a.ts', 'let a = 1;', 'const a = 1;');
    session.subagent('Explore', 'Find the cause', (agent) =>
      chatter(agent, 80).tool('Read', { file_path: 'gone.c' }, 'No such file', { error: true }),
    );
    chatter(session, 50).tool('Bash', { command: 'cat log' }, `${'filler\n'.repeat(900)}The last straw`);
  });
  box.evals(`
    app.eval('no-errors', ({ session }) =>
      ({ pass: false, message: 'Calls failed', evidence: session.toolCalls.filter((call) => call.status === 'error') }));
    app.eval('agent-ok', () => ({ pass: true }), { scope: 'subagent' });`);
  await page.goto(pageOf(await box.serve(), 'a'));
  const evidence = page.getByRole('list', { name: 'Evidence' }).getByRole('link');

  await evidence.first().click();
  await expect(marked(page)).toContainText(/no-errors.*Calls failed.*make.*Linker error/);
  await expect(marked(page)).toBeInViewport();
  await expect(transcript(page).getByText('const a = 1;')).toBeVisible();
  await expect(
    transcript(page)
      .getByRole('button', { name: /Explore/ })
      .getByRole('img', { name: 'Pass' }),
  ).toBeVisible();
  expect(await page.locator('[data-row]').count()).toBeLessThan(80);
  await expectAccessible(page);

  await evidence.last().click();
  await expect(page).toHaveURL(/source=agent-\w+&line=\d+/);
  await expect(marked(page)).toContainText('No such file');
  await page.setViewportSize({ width: 390, height: 800 });
  await page.reload();
  await expect(marked(page)).toContainText('Calls failed');
  await expect(marked(page)).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);

  await page.keyboard.press('/');
  await page.keyboard.type('last STRAW');
  await expect(page.getByRole('button', { name: '1 of 1' })).toBeVisible();
  await expect(marked(page)).toContainText('The last straw');

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download JSONL' }).first().click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('a.jsonl');
  expect(readFileSync(await download.path()).equals(readFileSync(path))).toBe(true);
});

test('a live session grows, is graded again, and keeps its results when deleted', async ({
  page,
  box,
  expectedErrors,
}) => {
  const { grow, path } = box.session('a', (session) => chatter(session.prompt('Start'), 60));
  box.evals(
    `app.eval('turns', ({ stats }) => ({ pass: false, message: stats.turnCount + ' turns so far' }));`,
  );
  await page.goto(pageOf(await box.serve(), 'a'));
  await expect(result(page, 'turns')).toContainText('1 turns so far');

  await page.getByRole('button', { name: 'Follow' }).click();
  for (const text of ['Second prompt', 'Third prompt']) {
    grow(text);
    await expect(transcript(page).getByText(text)).toBeInViewport();
  }
  await expect(result(page, 'turns')).toContainText(/3 turns so far.*session had changed/);
  await page.mouse.wheel(0, -500);
  await expect(page.getByRole('button', { name: 'Follow' })).toHaveAttribute('aria-pressed', 'false');

  expectedErrors.push(/404.*sessions\.(entries|outline)/);
  rmSync(path);
  await expect(page.getByText('This transcript was deleted')).toBeVisible();
  await expect(result(page, 'turns')).toContainText('3 turns so far');
  await expect(page.getByRole('button', { name: /Re-run/ })).toHaveCount(0);
});

test('markup in a transcript, a title and a message stays text', async ({ page, box }) => {
  const markup = (name) => `<img src="/${name}" onerror="document.title='${name}'"><b>${name}</b>`;
  box.session('a', (session) =>
    session
      .title(markup('title'))
      .prompt([
        { type: 'text', text: markup('prompt') },
        { type: 'image', source: { type: 'base64', media_type: 'image/png', data: PIXEL } },
      ])
      .think('Hmm')
      .reply(
        `<pre>${markup('reply')}\n\n**Bold** ![chart](https://example.invalid/a.png) [run](javascript:void(0)) [out](/logout)`,
      )
      .reply(`\`\`\`html\n${markup('code')}\n\`\`\`\n\n| a |\n|:-:|\n| b |`)
      .edit('a.html', 'old', markup('edit'))
      .interrupt()
      .apiError()
      .compact()
      .raw({ type: markup('type') })
      .raw('not JSON'),
  );
  box.evals(`app.eval('echo', () => ({ pass: false, message: ${JSON.stringify(markup('message'))} }));`);
  await page.goto(pageOf(await box.serve(), 'a'));

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(markup('title'));
  await expect(result(page, 'echo')).toContainText(markup('message'));
  await expect(transcript(page).locator('.hljs-tag').first()).toBeVisible();
  for (const name of ['prompt', 'reply', 'code', 'edit', 'type'])
    await expect(transcript(page)).toContainText(markup(name));
  await expect(transcript(page).locator('strong')).toHaveText('Bold');
  await expect(page.locator('main b')).toHaveCount(0);
  await expect(page.locator('main img')).toHaveAttribute('src', `data:image/png;base64,${PIXEL}`);
  await expect(page.locator('.prose a[href]')).toHaveText(['Image: chart']);
  await expect(page.getByText('1 line skipped')).toBeVisible();
  await expectAccessible(page);
});

test('a missing session, a missing line and a refused session each say why', async ({
  page,
  box,
  expectedErrors,
}) => {
  expectedErrors.push(/status of (404|422)/);
  box.session('small');
  box.session('large', (session) => session.prompt('x'.repeat(1_100_000)));
  const server = await box.serve('--max-session-mb', '1');

  await page.goto(pageOf(server, 'nobody'));
  await expect(page.getByRole('alert')).toContainText('There is no session app/nobody');
  await page.goto(`${pageOf(server, 'small')}?line=999`);
  await expect(transcript(page)).toContainText(/no line 999.*Work on small/);
  await page.goto(pageOf(server, 'large'));
  await expect(page.getByText('This session was refused')).toBeVisible();
  await expect(page.getByText('--max-session-mb')).toBeVisible();
});
