import { z } from 'zod';
import { paging } from '../inputs.ts';
import { procedure, router } from '../trpc.ts';

const listInput = paging.extend({ state: z.enum(['pending', 'sent', 'failed', 'muted']).optional() });

export const alertsRouter = router({
  /** The delivery log. */
  list: procedure.input(listInput.prefault({})).query(({ ctx, input }) => ctx.engine.alerts.list(input)),

  redeliver: procedure
    .input(z.object({ deliveryId: z.string() }))
    .mutation(({ ctx, input }) => ctx.engine.alerts.redeliver(input.deliveryId)),
});
