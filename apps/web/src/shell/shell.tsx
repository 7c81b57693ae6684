import { useLocation } from '@solidjs/router';
import { createEffect, ErrorBoundary, on, type ParentProps, Show, Suspense } from 'solid-js';
import { followServer } from '../api/live.ts';
import { createQuery } from '../api/query.ts';
import { Badge } from '../components/badge.tsx';
import { buttonClass } from '../components/button.tsx';
import { ErrorState } from '../components/states.tsx';
import { ToastProvider } from '../components/toast.tsx';
import { NavBar } from './nav-bar.tsx';
import { Problems } from './problems.tsx';
import { QueueBadge } from './queue-badge.tsx';
import { bindRowKeys } from './row-keys.ts';
import { SignOut } from './sign-out.tsx';

export function Shell(props: ParentProps) {
  const isOffline = followServer();
  const queue = createQuery('queue.status');
  bindRowKeys();

  return (
    <ToastProvider>
      <a
        href="#main"
        target="_self"
        class={buttonClass({ class: 'fixed top-2 left-2 z-50 not-focus:-translate-y-16' })}
      >
        Skip to content
      </a>
      <NavBar>
        <div role="status" class="flex empty:-mr-2">
          <Show when={isOffline()}>
            <Badge tone="warn" title="The server does not answer. This page catches up when it does.">
              Disconnected
            </Badge>
          </Show>
        </div>
        <Show when={!isOffline() && queue.data}>{(status) => <QueueBadge status={status()} />}</Show>
        <SignOut />
      </NavBar>
      <main id="main">
        <Problems problems={queue.data?.problems ?? []} />
        <ErrorBoundary fallback={(error, reset) => <Crash error={error} reset={reset} />}>
          <Suspense>{props.children}</Suspense>
        </ErrorBoundary>
      </main>
    </ToastProvider>
  );
}

function Crash(props: { error: Error; reset: () => void }) {
  const route = useLocation();
  console.error(props.error);
  createEffect(on(() => route.pathname, props.reset, { defer: true }));
  // A reload also mends the likeliest cause: a script that an upgrade has replaced.
  return (
    <ErrorState title="This page could not be shown" error={props.error} onRetry={() => location.reload()} />
  );
}
