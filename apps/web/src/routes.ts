import type { RouteDefinition } from '@solidjs/router';
import { lazy } from 'solid-js';
import SessionsPage from './screens/sessions/sessions-page.tsx';
import { NotFound } from './shell/not-found.tsx';
import { Shell } from './shell/shell.tsx';

export const routes: RouteDefinition[] = [
  { path: '/login', component: lazy(() => import('./screens/login/login-page.tsx')) },
  {
    component: Shell,
    children: [
      // Not lazy, which saves the first page a round of requests.
      { path: '/', component: SessionsPage },
      { path: '/projects', component: lazy(() => import('./screens/projects/projects-page.tsx')) },
      { path: '/project/:name', component: lazy(() => import('./screens/projects/project-page.tsx')) },
      {
        path: '/project/:name/session/:id',
        component: lazy(() => import('./screens/session/session-page.tsx')),
      },
      { path: '/queue', component: lazy(() => import('./screens/queue/queue-page.tsx')) },
      { path: '/evals', component: lazy(() => import('./screens/evals/evals-page.tsx')) },
      { path: '/evals/:name', component: lazy(() => import('./screens/evals/eval-page.tsx')) },
      { path: '/dashboard/:view?', component: lazy(() => import('./screens/dashboard/dashboard-page.tsx')) },
      { path: '*', component: NotFound },
    ],
  },
];
