import { setTimeout as sleep } from 'node:timers/promises';
import { createApp } from 'claudeye';

const app = createApp();

for (let judge = 0; judge < 10; judge++) {
  app.eval(`judge-${judge}`, async () => {
    const startedAt = Date.now();
    await sleep(200);
    return { pass: true, metadata: { startedAt, endedAt: Date.now() } };
  });
}
