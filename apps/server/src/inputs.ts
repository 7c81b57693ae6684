import { basename } from 'node:path';
import { z } from 'zod';

const fileName = z
  .string()
  .min(1)
  .refine((name) => basename(name) === name && !name.includes('\0'), 'Expected a name, received a path');

const projectName = fileName.refine(
  (name) => name !== '.' && name !== '..',
  'Expected a name, received a path',
);

export const sessionRef = z.object({ projectName, sessionId: fileName });

export const source = z.union(
  [z.literal('session'), z.templateLiteral(['agent-', z.string()])],
  'Expected "session" or "agent-<id>"',
);

/**
 * The cursor is an offset: pass a page's `nextCursor` to get the next one.
 * Extend it, and end with `.prefault({})` when every field is optional, so that the input is too.
 */
export const paging = z.object({
  cursor: z
    .int()
    .min(0)
    .nullish()
    .transform((cursor) => cursor ?? 0),
  limit: z.int().min(1).max(1000).default(50),
});
