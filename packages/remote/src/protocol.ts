import type { Source } from '@claudeye/transcripts';
import { z } from 'zod';

// All that the server and its remote workers tell each other. Each side parses what it receives.

/** An eval or enrichment, as far as both sides must agree on it. */
const itemCode = z.object({ kind: z.string(), name: z.string(), fingerprint: z.string() });
export type ItemCode = z.infer<typeof itemCode>;

/** Worker to server, over HTTP. The worker is present for as long as the response stays open. */
export const hello = z.object({
  id: z.uuid(),
  name: z.string().max(300),
  concurrency: z.int().positive(),
  items: z.array(itemCode),
});
export type Hello = z.infer<typeof hello>;

/** A worker sets this key before its hello, which shows that it uses the server's Redis. */
export const proofKey = (workerId: string) => `claudeye:hello:${workerId}`;

const assignment = z.object({
  type: z.literal('assignment'),
  queueName: z.string(),
  /** The server's time-outs and retries hold on every worker. */
  items: z.array(itemCode.extend({ timeoutMs: z.number(), retries: z.number() })),
});
export type Assignment = z.infer<typeof assignment>;

/** Server to worker, one to a line of that response. */
export const notice = z.discriminatedUnion('type', [
  assignment,
  z.object({ type: z.literal('mismatch'), reason: z.string() }),
  z.object({ type: z.literal('cancel'), orderId: z.string() }),
  z.object({ type: z.literal('keep-alive') }),
]);
export type Notice = z.infer<typeof notice>;

/** Server to worker, as one BullMQ job: some jobs of one session. It holds no text of the transcript. */
export const order = z.object({
  session: z.object({
    projectName: z.string(),
    sessionId: z.string(),
    contentHash: z.hash('sha256'),
    files: z.array(z.object({ name: z.string(), size: z.int().min(0) })).readonly(),
  }),
  /** `item` is a position in the assignment's items. */
  jobs: z.array(z.object({ item: z.int(), source: z.custom<Source>((value) => typeof value === 'string') })),
  /** The grading has no other jobs, so the worker can delete its copy afterwards. */
  isLast: z.boolean(),
});
export type Order = z.infer<typeof order>;

const isJson = (text: string) => {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
};

const result = z.object({
  outcome: z.enum(['pass', 'fail', 'done', 'skipped', 'error', 'content-changed']),
  score: z.number().min(0).max(1).optional(),
  message: z.string().optional(),
  detail: z.string().refine(isJson).optional(),
  durationMs: z.number().min(0),
});

/** Worker to server, as a BullMQ job's progress and then its return value. Jobs go by their position. */
export const report = z.object({
  workerId: z.string(),
  results: z.array(z.tuple([z.int(), result])),
  /** Jobs that it will not run, and that other slots can take now. */
  returned: z.array(z.int()),
});
export type Report = z.infer<typeof report>;
