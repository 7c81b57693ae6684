import fc from 'fast-check';
import { test } from 'vitest';
import { Sandbox } from '../support/sandbox.ts';
import { Driver } from './driver.ts';
import { anyStep } from './steps.ts';

// To explore: MODEL_SEED=7 MODEL_RUNS=50 npx vitest run e2e/model
const seed = Number(process.env.MODEL_SEED ?? 1);
const numRuns = Number(process.env.MODEL_RUNS ?? 2);
const STEPS = 30;

async function play(concurrency: number, steps): Promise<void> {
  const box = new Sandbox();
  const driver = new Driver(box, concurrency);
  const taken = [];
  try {
    await driver.start();
    for (const step of [...steps, { type: 'scan' }]) {
      taken.push(JSON.stringify(step));
      await driver.take(step);
    }
    driver.expectDistinctIds();
  } catch (error) {
    error.message += `\nAt concurrency ${concurrency}, after:\n${taken.join('\n')}`;
    throw error;
  } finally {
    await box.dispose();
  }
}

test('any history serves fresh results, runs nothing needlessly and fires the right alerts', {
  timeout: numRuns * 120_000,
}, async () => {
  const steps = fc.array(anyStep, { minLength: STEPS, maxLength: STEPS });
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 3 }), steps, play);
  // Shrinking would start the product hundreds of times. The error lists the steps up to the one that failed.
  const { failed, errorInstance } = await fc.check(property, {
    seed,
    numRuns,
    endOnFailure: true,
    unbiased: true,
  });
  if (failed) throw errorInstance;
});

test('Retry errors reports a new failure when it joins a re-run that is waiting', async () => {
  const requests = [{ type: 'rerun', session: 'plain', item: 'judge' }, { type: 'retryErrors' }];
  await play(1, [
    { type: 'toggleOutage' },
    { type: 'open', session: 'plain' },
    { type: 'toggleOutage' },
    { type: 'backlog', stall: 'pause', requests, upset: { type: 'none' } },
  ]);
});

test('a request overtakes the jobs of a scan', async () => {
  const requests = [{ type: 'scan' }, { type: 'open', session: 'other' }, { type: 'open', session: 'plain' }];
  await play(1, [{ type: 'backlog', stall: 'hold', requests, upset: { type: 'none' } }]);
});
