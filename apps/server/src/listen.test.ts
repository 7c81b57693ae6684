import { networkInterfaces } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from './listen.ts';

const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');
const LOOPBACKS = hasIpv6 ? ['127.0.0.1', '::1'] : ['127.0.0.1'];

async function start(host, port) {
  const listening = await listen((_, response) => response.end('hello'), host, port);
  onTestFinished(listening.close);
  return listening;
}

test.each(LOOPBACKS)('localhost answers on %s', async (address) => {
  const { port } = await start('localhost', 0);
  const host = address === '::1' ? '[::1]' : address;
  expect(await (await fetch(`http://${host}:${port}`)).text()).toBe('hello');
});

test.each(LOOPBACKS)(
  'a named port that is busy on %s is refused, and nothing is left bound',
  async (address) => {
    const { port, close } = await start(address, 0);
    await expect(start('localhost', port)).rejects.toThrow(`Port ${port} is in use.`);
    await close();
    expect((await start('localhost', port)).port).toBe(port);
  },
);

test('with no port it takes the next free one from 8020', async () => {
  const first = await start('localhost', undefined);
  const second = await start('localhost', undefined);
  expect(first.port).toBeGreaterThanOrEqual(8020);
  expect(second.port).toBeGreaterThan(first.port);
  expect(second.port).toBeLessThan(8120);
});
