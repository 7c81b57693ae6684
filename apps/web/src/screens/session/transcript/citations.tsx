import { createMemo, For } from 'solid-js';
import { TONE_SOFT } from '../../../components/tone.ts';
import { VerdictMark } from '../../../components/verdict-mark.tsx';
import { useSession } from '../session-context.ts';
import type { Source } from '../types.ts';

/** The verdicts that rest on a row. They come first, as the row can be taller than the screen. */
export function Citations(props: { source: Source; lines: (number | null | undefined)[] }) {
  const { grading } = useSession();
  const citing = createMemo(() => [
    ...new Set(props.lines.flatMap((line) => (line ? grading.citing({ source: props.source, line }) : []))),
  ]);
  return (
    <div class="col-start-2 grid grid-cols-1 justify-items-start gap-0.5 pt-1.5 empty:hidden">
      <For each={citing()}>
        {(item) => (
          <p
            class={`flex max-w-full gap-1.5 rounded-md py-0.5 pr-2 pl-1.5 text-xs ${TONE_SOFT[item.outcome === 'fail' ? 'fail' : 'neutral']}`}
          >
            <VerdictMark verdict={item.outcome ?? 'ungraded'} class="h-4.5" />
            <span class="line-clamp-2 text-muted wrap-anywhere">
              <span class="mr-2 font-medium text-ink">{item.name}</span>
              {item.message}
            </span>
          </p>
        )}
      </For>
    </div>
  );
}
