import { expect, test } from 'vitest';
import { RedisLink } from './redis-link.ts';

test.each([
  'sesame',
  'http://:sesame@127.0.0.1',
  'redis://:open/sesame@127.0.0.1',
  'redis://user:123#sesame@127.0.0.1',
  'redis://:100%sesame@127.0.0.1',
  'redis://:sesame@127.0.0.1/first',
])('refuses %s without repeating it', async (url) => {
  await expect(RedisLink.open(url)).rejects.toThrow(/^--redis takes (?!.*sesame)/);
});
