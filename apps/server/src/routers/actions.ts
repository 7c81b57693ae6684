import { z } from 'zod';
import { sessionRef, source } from '../inputs.ts';
import { procedure, router } from '../trpc.ts';

const runInput = sessionRef.extend({
  name: z.string(),
  source: source.optional(),
  /** Runs it even when a result is cached. */
  rerun: z.boolean().optional(),
});

export const actionsRouter = router({
  run: procedure
    .input(runInput)
    .mutation(({ ctx, input: { projectName, sessionId, ...options } }) =>
      ctx.engine.actions.run({ projectName, sessionId }, options),
    ),
});
