import { isTRPCClientError } from '@trpc/client';
import type { LucideIcon } from 'lucide-solid';
import CircleExclamationPoint from 'lucide-solid/icons/circle-exclamation-point';
import Inbox from 'lucide-solid/icons/inbox';
import { type Accessor, Index, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Query } from '../api/query.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

interface EmptyStateProps {
  title: string;
  icon?: LucideIcon;
  /** Why it is empty, and what would fill it. */
  children?: JSX.Element;
  action?: JSX.Element;
}

export function EmptyState(props: EmptyStateProps) {
  return (
    <div class="flex flex-col items-center px-6 py-12 text-center">
      <span class="mb-3 grid size-10 place-items-center rounded-lg border bg-subtle text-faint">
        <Dynamic component={props.icon ?? Inbox} size={18} />
      </span>
      <p class="font-semibold text-base">{props.title}</p>
      <div class="mt-1 max-w-md text-muted wrap-anywhere">{props.children}</div>
      <div class="mt-4 max-w-full empty:hidden">{props.action}</div>
    </div>
  );
}

const SKELETON_WIDTHS = ['w-2/5', 'w-3/5', 'w-1/3', 'w-1/2'];

export function LoadingState(props: { rows?: number }) {
  return (
    <div role="status" aria-label="Loading" class="animate-appear divide-y">
      <Index each={Array.from({ length: props.rows ?? 6 })}>
        {(_, row) => (
          <div class="flex h-11 animate-pulse items-center gap-3 px-4">
            <div class="size-4 rounded-full bg-line" />
            <div class={`h-2.5 rounded-full bg-line ${SKELETON_WIDTHS[row % SKELETON_WIDTHS.length]}`} />
            <div class="ml-auto h-2.5 w-16 rounded-full bg-line" />
          </div>
        )}
      </Index>
    </div>
  );
}

export function ErrorState(props: { error: Error; title?: string; onRetry: () => void }) {
  return (
    <div role="alert">
      <EmptyState
        icon={CircleExclamationPoint}
        title={props.title ?? 'This could not be loaded'}
        action={<Button onClick={props.onRetry}>Try again</Button>}
      >
        {props.error.message}
      </EmptyState>
    </div>
  );
}

interface LoadedProps<Data> {
  query: Query<Data>;
  /** The height of the placeholder. */
  rows?: number;
  children: (data: Accessor<NonNullable<Data>>) => JSX.Element;
}

/** Shows a query's data once it has some, and until then its loading or error state. */
export function Loaded<Data>(props: LoadedProps<Data>) {
  return (
    <Show
      when={props.query.data}
      fallback={
        <Show when={props.query.error} fallback={<LoadingState rows={props.rows} />}>
          {(error) => <ErrorState error={error()} onRetry={props.query.refetch} />}
        </Show>
      }
    >
      {(data) => (
        <>
          {/* A lost connection is no news here: the navigation bar tells of it. */}
          <Show when={isTRPCClientError(props.query.error) && props.query.error.data}>
            <Notice tone="warn" title="This may be out of date">
              {props.query.error?.message}
            </Notice>
          </Show>
          {props.children(data)}
        </>
      )}
    </Show>
  );
}
