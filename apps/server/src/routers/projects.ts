import { z } from 'zod';
import { paging } from '../inputs.ts';
import { procedure, router } from '../trpc.ts';

const listInput = paging.extend({
  sort: z.enum(['newest', 'largest', 'worst', 'dearest']).default('newest'),
});

export const projectsRouter = router({
  list: procedure
    .input(listInput.prefault({}))
    .query(({ ctx, input }) => ctx.engine.insights.projects.list(input)),
});
