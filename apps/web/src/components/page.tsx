import ChevronRight from 'lucide-solid/icons/chevron-right';
import { createEffect, For, type JSX, Show } from 'solid-js';

interface PageProps {
  /** Also the title of the browser's tab. */
  title: string;
  /** The screens above this one. */
  crumbs?: { label: string; href: string }[];
  description?: JSX.Element;
  actions?: JSX.Element;
  children?: JSX.Element;
}

/** The frame of every screen: a heading, then its children in a column. */
export function Page(props: PageProps) {
  createEffect(() => {
    document.title = `${props.title} · Claudeye`;
  });

  return (
    <div class="mx-auto flex max-w-360 flex-col gap-4 px-3 pt-6 pb-12 sm:px-6">
      <header class="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div class="min-w-0 flex-1 basis-64">
          <Show when={props.crumbs}>
            <nav aria-label="Breadcrumbs" class="mb-1 flex items-center gap-1 text-faint text-xs">
              <For each={props.crumbs}>
                {(crumb) => (
                  <>
                    <a href={crumb.href} class="truncate hover:text-ink">
                      {crumb.label}
                    </a>
                    <ChevronRight size={12} class="shrink-0" />
                  </>
                )}
              </For>
            </nav>
          </Show>
          <h1 class="line-clamp-2 py-0.5 font-semibold text-xl tracking-tight wrap-anywhere">
            {props.title}
          </h1>
          <div class="text-muted wrap-anywhere empty:hidden">{props.description}</div>
        </div>
        <div class="flex flex-wrap items-center gap-2 empty:hidden">{props.actions}</div>
      </header>
      {props.children}
    </div>
  );
}
