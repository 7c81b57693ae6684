import { QueryClient, QueryObserver } from '@tanstack/solid-query';
import { expect, test } from 'vitest';
import { createRefresher } from './refresher.ts';

test('changes during a request cost one more request, which sees the last of them', async () => {
  const client = new QueryClient();
  const answers = [];
  let version = 0;
  const observer = new QueryObserver(client, {
    queryKey: ['sessions', 'list'],
    queryFn: () => {
      const seen = version;
      return new Promise((resolve) => answers.push(() => resolve(seen)));
    },
  });
  const unsubscribe = observer.subscribe(() => {});
  const refresh = createRefresher(client);

  const refreshes = Array.from({ length: 100 }, () => {
    version++;
    return refresh(observer.getCurrentQuery());
  });
  expect(answers).toHaveLength(1);
  answers[0]();
  await expect.poll(() => answers).toHaveLength(2);
  answers[1]();
  await Promise.all(refreshes);

  expect(answers).toHaveLength(2);
  expect(observer.getCurrentResult().data).toBe(100);
  unsubscribe();
});
