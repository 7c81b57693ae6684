import ChevronRight from 'lucide-solid/icons/chevron-right';
import { Show } from 'solid-js';

/** What user code threw, with its stack folded beneath. */
export function ErrorDetail(props: { message: string; stack?: string | null; open?: boolean }) {
  return (
    <div class="min-w-0 text-xs">
      <p class="max-h-40 overflow-y-auto whitespace-pre-wrap font-mono text-warn wrap-anywhere">
        {props.message}
      </p>
      <Show when={props.stack}>
        <details class="group/stack relative" open={props.open}>
          <summary class="flex h-6 w-fit list-none items-center gap-0.5 rounded text-faint hover:text-ink">
            <ChevronRight size={12} class="group-open/stack:rotate-90" />
            Stack
          </summary>
          <pre class="whitespace-pre-wrap rounded-md border bg-subtle p-2.5 text-muted wrap-anywhere">
            {props.stack}
          </pre>
        </details>
      </Show>
    </div>
  );
}
