import { type JSX, Show } from 'solid-js';

interface PanelProps {
  title?: string;
  /** A few quiet words after the title. */
  note?: JSX.Element;
  actions?: JSX.Element;
  /** Tables and lists reach the edges; anything else wants padding. */
  padded?: boolean;
  class?: string;
  children: JSX.Element;
}

export function Panel(props: PanelProps) {
  return (
    <section
      aria-label={props.title}
      class={`min-w-0 overflow-clip rounded-lg border bg-surface ${props.class ?? ''}`}
    >
      <Show when={props.title}>
        <header class="flex min-h-11 flex-wrap items-center gap-x-2.5 border-b px-4 py-1.5">
          <h2 class="font-semibold wrap-anywhere">{props.title}</h2>
          <div class="text-faint text-xs first-letter:uppercase">{props.note}</div>
          <div class="ml-auto flex flex-wrap items-center gap-2">{props.actions}</div>
        </header>
      </Show>
      <div classList={{ 'p-4': props.padded }}>{props.children}</div>
    </section>
  );
}
