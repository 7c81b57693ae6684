import { DIMENSIONS } from '@claudeye/engine';
import { z } from 'zod';
import { paging } from '../inputs.ts';
import { selection, startTime } from '../list-inputs.ts';
import { procedure, router } from '../trpc.ts';

const oneEval = selection.extend({ name: z.string() });

export const evalsRouter = router({
  list: procedure
    .input(selection.extend(paging.shape).prefault({}))
    .query(({ ctx, input }) => ctx.engine.insights.evals.list(input)),

  trend: procedure
    .input(oneEval.extend({ period: z.enum(['day', 'week', 'month']).optional() }))
    .query(({ ctx, input }) => ctx.engine.insights.evals.trend(input)),

  failures: procedure
    .input(
      oneEval.extend({
        ...paging.shape,
        verdict: z.enum(['fail', 'error']).default('fail'),
        examples: z.int().min(0).max(100).default(3),
      }),
    )
    .query(({ ctx, input }) => ctx.engine.insights.evals.failures(input)),

  flips: procedure
    .input(oneEval.extend(paging.shape))
    .query(({ ctx, input }) => ctx.engine.insights.evals.flips(input)),

  compare: procedure
    .input(
      oneEval
        .extend({
          by: z.enum(DIMENSIONS).default('model'),
          date: startTime.optional(),
          baseline: z.string().optional(),
        })
        .refine(({ by, date }) => (by === 'date') === (date !== undefined), {
          path: ['date'],
          error: "Give it with by: 'date', and only then",
        }),
    )
    .query(({ ctx, input }) => ctx.engine.insights.evals.compare(input)),
});
