import { Router } from '@solidjs/router';
import { QueryClientProvider } from '@tanstack/solid-query';
import { render } from 'solid-js/web';
import { createQueryClient } from './api/query.ts';
import { routes } from './routes.ts';

const client = createQueryClient();

render(
  () => (
    <QueryClientProvider client={client}>
      <Router scrollRestoration>{routes}</Router>
    </QueryClientProvider>
  ),
  document.body,
);
