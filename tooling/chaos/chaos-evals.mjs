// The benchmark's evals file, plus an eval and an alert that take time and keep a journal.
import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { app } from './evals.mjs';

const note = (event) => appendFileSync(process.env.JOURNAL, `${JSON.stringify(event)}\n`);
let judged = 0;

app.eval('judge', async ({ sessionId, entries }) => {
  note({ type: 'job', sessionId });
  // Past its ration a worker slows down, so that the backlog lasts until the last kill.
  await sleep(judged++ < Number(process.env.RATION) ? 5 : 400);
  note({ type: 'job ended', sessionId });
  return { pass: entries.length % 3 > 0, message: `${entries.length} entries` };
});

app.alert('post', async (report) => {
  const { sessionId, deliveryId } = report;
  note({ type: 'alert', sessionId, deliveryId, report });
  await sleep(10);
  note({ type: 'alert ended', sessionId });
});
