import { z } from 'zod';
import { paging } from '../inputs.ts';
import { procedure, router } from '../trpc.ts';

const filterSetting = z.object({
  name: z.string(),
  is: z.boolean().optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  oneOf: z.array(z.string()).optional(),
});

const viewQuery = paging
  .extend({ view: z.string().default('default'), filters: z.array(filterSetting).max(100).optional() })
  .prefault({});

export const viewsRouter = router({
  list: procedure.input(paging.prefault({})).query(({ ctx, input }) => ctx.engine.views.list(input)),
  /** Also enqueues the view's missing filters and collectors, at low priority. */
  query: procedure.input(viewQuery).query(({ ctx, input }) => ctx.engine.views.query(input)),
});
