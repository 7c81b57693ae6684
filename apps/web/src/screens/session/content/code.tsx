import { Show } from 'solid-js';
import { highlight } from './highlight.ts';

export function Code(props: { text: string; language?: string | undefined }) {
  return (
    <pre class="min-w-0 whitespace-pre-wrap text-xs [tab-size:4] wrap-anywhere">
      {/* Made anew for each text, since the highlighter takes over its children. */}
      <Show when={props.text} keyed>
        {(text) => <code ref={(code) => queueMicrotask(() => highlight(code, props.language))}>{text}</code>}
      </Show>
    </pre>
  );
}
