import { createEffect, createMemo, For, on, Show } from 'solid-js';
import { Code } from './code.tsx';
import { highlightLines } from './highlight.ts';

/** Each line is several elements, so a longer diff is shown as plain text. */
const MAX_LINES = 3000;

const SIGNS = new Map([
  ['+', { class: 'bg-pass-soft', signClass: 'text-pass', sign: '+' }],
  ['-', { class: 'bg-fail-soft', signClass: 'text-fail', sign: '−' }],
]);

/** A removed line has its number in the old file, any other its number in the new one. */
function numbered(diff: string) {
  let next: { before: number; after: number } | undefined;
  return diff.split('\n').map((line) => {
    if (line.startsWith('@@')) {
      const [, before, after] = /-(\d+) \+(\d+)/.exec(line) ?? [];
      next = before ? { before: Number(before), after: Number(after) } : undefined;
      return undefined;
    }
    const sign = line.charAt(0);
    const number = sign === '-' ? next?.before : next?.after;
    if (next && sign !== '+') next.before++;
    if (next && sign !== '-') next.after++;
    return { number, look: SIGNS.get(sign), code: line.slice(1) };
  });
}

export function Diff(props: { text: string; language?: string | undefined }) {
  const lines = createMemo(() => numbered(props.text).slice(1));
  let element: HTMLDivElement | undefined;
  createEffect(
    on(lines, () => highlightLines([...(element?.querySelectorAll('code') ?? [])], props.language)),
  );

  return (
    <Show when={lines().length <= MAX_LINES} fallback={<Code text={props.text} />}>
      <div ref={element} class="-mx-3 -mt-2 font-mono text-xs last-of-type:-mb-2">
        <For each={lines()}>
          {(line) =>
            line ? (
              <div class={`flex pr-3 ${line.look?.class ?? ''}`}>
                <span class="w-11 shrink-0 select-none pr-1 text-right text-faint empty:w-1">
                  {line.number}
                </span>
                <span class={`w-5 shrink-0 select-none text-center ${line.look?.signClass ?? ''}`}>
                  {line.look?.sign ?? '\u00a0'}
                </span>
                <code class="min-w-0 whitespace-pre-wrap [tab-size:4] wrap-anywhere">{line.code}</code>
              </div>
            ) : (
              <hr class="my-1 border-line-strong border-dashed" />
            )
          }
        </For>
      </div>
    </Show>
  );
}
