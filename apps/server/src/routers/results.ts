import { z } from 'zod';
import { sessionRef, source } from '../inputs.ts';
import { procedure, router } from '../trpc.ts';

const ensureInput = sessionRef.extend({ wait: z.boolean().default(false) });

const rerunInput = ensureInput
  .extend({
    item: z.object({ kind: z.enum(['evals', 'enrichments']), name: z.string() }).optional(),
    source: source.optional(),
  })
  .refine(({ item, source }) => item !== undefined || source === undefined, {
    path: ['item'],
    error: 'Needed when a source is given',
  });

export const resultsRouter = router({
  /** What is stored and what is under way. Runs nothing. */
  get: procedure.input(sessionRef).query(({ ctx, input }) => ctx.engine.results.get(input)),

  /** Enqueues what is missing, as opening the session does. With `wait`, answers when it is graded. */
  ensure: procedure
    .input(ensureInput)
    .mutation(({ ctx, input: { wait, ...session } }) => ctx.engine.results.ensure(session, { wait })),

  /** Runs `item` again, or with none, every eval and enrichment. */
  rerun: procedure
    .input(rerunInput)
    .mutation(({ ctx, input: { projectName, sessionId, ...options } }) =>
      ctx.engine.results.rerun({ projectName, sessionId }, options),
    ),
});
