import { procedure, router } from '../trpc.ts';

export const authRouter = router({
  me: procedure.query(({ ctx }) => ({ username: ctx.pass.username })),
});
