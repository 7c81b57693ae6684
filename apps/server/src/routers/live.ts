import { follow } from '../live/follow.ts';
import { procedure, router } from '../trpc.ts';

export const liveRouter = router({
  /** `queue.onProgress` and `sessions.onChange` on one connection, as a browser allows a host only six. */
  onUpdate: procedure.subscription((call) => follow(call, { queue: true, changes: true })),
});
