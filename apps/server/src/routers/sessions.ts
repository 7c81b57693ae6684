import { sessionRef } from '../inputs.ts';
import { follow } from '../live/follow.ts';
import { procedure, router } from '../trpc.ts';
import { sessionLists } from './session-lists.ts';
import { sessionView } from './session-view.ts';

export const sessionsRouter = router({
  ...sessionLists,
  ...sessionView,

  get: procedure.input(sessionRef).query(({ ctx, input }) => ctx.engine.sessions.get(input)),

  /** Forgets the sessions whose transcripts were deleted. */
  clearDeleted: procedure.mutation(({ ctx }) => ctx.engine.sessions.clearDeleted()),

  /** Which sessions have changed, or whether the one given has. Opens with `all: true`. */
  onChange: procedure.input(sessionRef.optional()).subscription(async function* (call) {
    for await (const { changes } of follow(call, { changes: true, session: call.input }))
      if (changes) yield changes;
  }),
});
