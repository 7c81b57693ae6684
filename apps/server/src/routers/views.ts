import { paging } from '../inputs.ts';
import { viewChoice } from '../list-inputs.ts';
import { procedure, router } from '../trpc.ts';

const viewQuery = paging.extend(viewChoice.shape).prefault({});

export const viewsRouter = router({
  list: procedure.input(paging.prefault({})).query(({ ctx, input }) => ctx.engine.views.list(input)),
  /** Also enqueues the view's missing filters and collectors, at low priority. */
  query: procedure.input(viewQuery).query(({ ctx, input }) => ctx.engine.views.query(input)),
});
