import CornerDownRight from 'lucide-solid/icons/corner-down-right';
import { For, Show } from 'solid-js';
import { Badge } from '../../../components/badge.tsx';
import { VerdictMark } from '../../../components/verdict-mark.tsx';
import { plural } from '../../../lib/format.ts';
import { links } from '../../../lib/links.ts';
import { verdictOf } from '../results/items.ts';
import { ResultRow } from '../results/result-row.tsx';
import { useSession } from '../session-context.ts';
import type { Source } from '../types.ts';
import { Disclosure } from './disclosure.tsx';
import { keyOf } from './layout.ts';
import { useReading } from './reading.ts';

const MAX_MARKS = 6;

/** Stands for a subagent, and opens onto its results and its own transcript. */
export function AgentHeading(props: { source: Source }) {
  const { ref, grading } = useSession();
  const { agents, totalOf, opened, setOpened } = useReading();
  const key = keyOf({ source: props.source, index: undefined });
  const agent = () => agents().get(props.source);
  // The call above it has given the description already.
  const note = () => {
    const { description, parent, isNamedByCall } = agent() ?? {};
    return isNamedByCall
      ? 'subagent'
      : (description ?? (parent ? props.source : `${props.source}, started by no call`));
  };
  const items = () => grading.items.filter(({ source }) => source === props.source);
  const evals = () => items().filter(({ kind }) => kind === 'evals');

  return (
    <div data-row="agent" class="mr-2 ml-9 py-1 sm:mr-4 sm:ml-14">
      <div class="overflow-clip rounded-md border border-accent/25">
        <Disclosure
          icon={CornerDownRight}
          iconClass="text-accent"
          class="h-8! rounded-none! bg-accent-soft/40"
          isOpen={opened[key] ?? false}
          onToggle={() => setOpened(key, !opened[key])}
        >
          <span class="max-w-1/2 shrink-0 truncate font-medium text-accent">{agent()?.type ?? 'Agent'}</span>
          <span class="min-w-0 flex-1 truncate text-muted">{note()}</span>
          <Show when={grading.failedSources().has(props.source)}>
            <Badge tone="fail" title="A failed eval points into this subagent">
              Evidence
            </Badge>
          </Show>
          <span class="flex gap-0.5">
            <For each={evals().slice(0, MAX_MARKS)}>
              {(item) => <VerdictMark verdict={verdictOf(item)} />}
            </For>
          </span>
          <span class="shrink-0 text-faint text-xs tabular-nums">
            {plural(totalOf(props.source), 'step')}
          </span>
        </Disclosure>
        <Show when={opened[key]}>
          <ul class="divide-y border-t empty:hidden">
            <For each={items()}>{(item) => <ResultRow item={item} isInAgent />}</For>
          </ul>
          <p class="flex justify-between gap-3 border-t px-3 py-1 text-faint text-xs">
            <span class="truncate font-mono">{props.source}</span>
            <a href={links.download(ref, props.source)} download="" class="link shrink-0">
              Download JSONL
            </a>
          </p>
        </Show>
      </div>
    </div>
  );
}
