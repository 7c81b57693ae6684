import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { ADA, AS_ADA, CHECKOUT, DRAFT, openShop, SEARCH } from './shop.ts';

const SCRIPT = fileURLToPath(new URL('../../examples/rerun-failing.js', import.meta.url));

test('examples/rerun-failing.js re-runs the failing sessions of one project', async () => {
  const shop = await openShop(AS_ADA);
  onTestFinished(shop.close);
  const { results, queue } = shop.client;
  await Promise.all(
    [CHECKOUT, SEARCH, DRAFT].map((session) => results.ensure.mutate({ ...session, wait: true })),
  );
  const run = (project) =>
    promisify(execFile)(process.execPath, [SCRIPT, '--url', shop.url, '--project', project], {
      env: { CLAUDEYE_USERNAME: ADA.username, CLAUDEYE_PASSWORD: ADA.password },
    });

  // Holds the jobs until the script has shown them waiting.
  await queue.pause.mutate();
  const running = run('shop');
  let progress = '';
  running.child.stderr.on('data', (text) => {
    progress += text;
  });
  await expect.poll(() => progress).toContain('3 waiting, 0 running');
  await queue.resume.mutate();

  expect((await running).stdout).toBe(
    'fails   checkout  "Fix the checkout"\n0 of 1 failing sessions now pass.\n',
  );
  expect((await queue.list.query({ state: 'processed' })).total).toBe(9 + 3);
  await expect(run('nowhere')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--project=shop'),
  });
});
