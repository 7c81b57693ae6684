import { actionsRouter } from './routers/actions.ts';
import { alertsRouter } from './routers/alerts.ts';
import { authRouter } from './routers/auth.ts';
import { evalsRouter } from './routers/evals.ts';
import { liveRouter } from './routers/live.ts';
import { projectsRouter } from './routers/projects.ts';
import { queueRouter } from './routers/queue.ts';
import { resultsRouter } from './routers/results.ts';
import { sessionsRouter } from './routers/sessions.ts';
import { viewsRouter } from './routers/views.ts';
import { router } from './trpc.ts';

export const appRouter = router({
  actions: actionsRouter,
  alerts: alertsRouter,
  auth: authRouter,
  evals: evalsRouter,
  live: liveRouter,
  projects: projectsRouter,
  queue: queueRouter,
  results: resultsRouter,
  sessions: sessionsRouter,
  views: viewsRouter,
});

export type AppRouter = typeof appRouter;
