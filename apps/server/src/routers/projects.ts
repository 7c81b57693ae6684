import { paging } from '../inputs.ts';
import { procedure, router } from '../trpc.ts';

export const projectsRouter = router({
  list: procedure
    .input(paging.prefault({}))
    .query(({ ctx, input }) => ctx.engine.insights.projects.list(input)),
});
