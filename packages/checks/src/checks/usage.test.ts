import { expect, test } from 'vitest';
import { grade, session, shell } from '../../test/grade.ts';
import { usage } from '../index.ts';

const response = (model) => ({
  type: 'assistant',
  message: {
    id: 'msg_1',
    model,
    content: [{ type: 'text', text: 'Done.' }],
    usage: {
      input_tokens: 1000,
      output_tokens: 2000,
      cache_read_input_tokens: 6000,
      cache_creation_input_tokens: 1000,
    },
  },
});

test('reports tokens, cost and cache share', () => {
  expect(grade(usage(), session().raw(response('claude-haiku-4-5')))).toMatchObject({
    inputTokens: 1000,
    outputTokens: 2000,
    cacheReadTokens: 6000,
    cacheWriteTokens: 1000,
    costUsd: expect.closeTo(0.001 + 0.01 + 0.0006 + 0.00125, 3),
    cacheShare: 0.75,
  });
});

test('counts interrupts, rejections and compactions', () => {
  const builder = shell(session(), ['ls', '', 'rejected']).interrupt().compact().compact();
  expect(grade(usage(), builder)).toMatchObject({ interrupts: 1, rejections: 1, compactions: 2 });
});

test('what is unknown is not zero', () => {
  expect(grade(usage(), session().raw(response('unheard-of'))).costUsd).toBeNull();
  expect(grade(usage(), session()).cacheShare).toBeNull();
});
