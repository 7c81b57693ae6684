import { z } from 'zod';
import { paging } from '../inputs.ts';
import { follow } from '../live/follow.ts';
import { procedure, router } from '../trpc.ts';

const listInput = paging.extend({
  state: z.enum(['pending', 'processing', 'processed']).default('pending'),
  search: z.string().optional(),
});

export const queueRouter = router({
  status: procedure.query(({ ctx }) => ctx.engine.queue.status()),

  list: procedure.input(listInput.prefault({})).query(({ ctx, input }) => ctx.engine.queue.list(input)),

  /** Errored results, grouped by message. */
  errors: procedure.query(({ ctx }) => ctx.engine.queue.errors()),

  scan: procedure.mutation(({ ctx }) => ctx.engine.queue.scan()),

  pause: procedure.mutation(({ ctx }) => ctx.engine.queue.pause()),

  resume: procedure.mutation(({ ctx }) => ctx.engine.queue.resume()),

  /** Cancels one job, or with no `id` all of them. */
  cancel: procedure
    // Strict, so that a misspelled `id` does not cancel everything.
    .input(z.strictObject({ id: z.int().optional() }).prefault({}))
    .mutation(({ ctx, input }) => ctx.engine.queue.cancel(input)),

  retryErrors: procedure.mutation(({ ctx }) => ctx.engine.queue.retryErrors()),

  /** The status: at once, and again whenever it changes. */
  onProgress: procedure.subscription(async function* (call) {
    for await (const { queue } of follow(call, { queue: true })) if (queue) yield queue;
  }),
});
