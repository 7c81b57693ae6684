import { useLocation } from '@solidjs/router';
import { createEffect, ErrorBoundary, on, type ParentProps, Suspense } from 'solid-js';
import { buttonClass } from '../components/button.tsx';
import { ErrorState } from '../components/states.tsx';
import { ToastProvider } from '../components/toast.tsx';
import { NavBar } from './nav-bar.tsx';

export function Shell(props: ParentProps) {
  return (
    <ToastProvider>
      <a
        href="#main"
        target="_self"
        class={buttonClass({ class: 'fixed top-2 left-2 z-50 not-focus:-translate-y-16' })}
      >
        Skip to content
      </a>
      <NavBar />
      <main id="main">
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
