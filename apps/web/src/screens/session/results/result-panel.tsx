import ListChecks from 'lucide-solid/icons/list-checks';
import RotateCw from 'lucide-solid/icons/rotate-cw';
import { createMemo, createSignal, For, Show } from 'solid-js';
import { api } from '../../../api/client.ts';
import { Button } from '../../../components/button.tsx';
import { Notice } from '../../../components/notice.tsx';
import { EmptyState, Loaded } from '../../../components/states.tsx';
import { TONE_TEXT } from '../../../components/tone.ts';
import { useSession } from '../session-context.ts';
import { needsAttention, type ShownItem, verdictOf } from './items.ts';
import { ResultRow } from './result-row.tsx';

const MAX_MINOR_ROWS = 3;

const GROUPS = [
  { kind: 'evals', title: 'Evals' },
  { kind: 'enrichments', title: 'Enrichments' },
  { kind: 'actions', title: 'Actions' },
] as const;

const TALLIES = [
  { verdicts: ['fail'], word: 'failed', tone: 'fail' },
  { verdicts: ['error'], word: 'errored', tone: 'warn' },
  { verdicts: ['pass'], word: 'passed', tone: 'pass' },
  { verdicts: ['skipped'], word: 'skipped', tone: 'neutral' },
  { verdicts: ['queued', 'running'], word: 'to go', tone: 'neutral' },
] as const;

/** Evals, enrichments and actions: one panel, with the kind as data. */
export function ResultPanel() {
  const { ref, details, grading } = useSession();
  const isWaiting = () => grading.items.some(({ state }) => state === 'queued');
  const canRerun = () =>
    details.data?.state === 'present' && grading.items.some(({ kind }) => kind !== 'actions');

  return (
    <section
      aria-label="Results"
      class="flex min-w-0 flex-col overflow-clip rounded-lg border bg-surface lg:sticky lg:top-16 lg:order-last lg:max-h-[calc(100vh-5rem)]"
    >
      <header class="flex h-11 shrink-0 items-center justify-between border-b pr-2.5 pl-4">
        <h2 class="font-semibold">Results</h2>
        <Show when={canRerun()}>
          <Button
            size="sm"
            icon={RotateCw}
            onClick={() => api.results.rerun.mutate(ref).then(grading.results.refetch)}
          >
            Re-run All
          </Button>
        </Show>
      </header>
      <div class="overflow-y-auto  max-lg:overflow-visible">
        <div class="grid gap-2 border-b p-3 empty:hidden">
          <Show when={grading.error()}>
            {(error) => (
              <Notice
                tone="fail"
                title="Grading could not start"
                actions={
                  <Button size="sm" onClick={grading.ensure}>
                    Try again
                  </Button>
                }
              >
                {error().message}
              </Notice>
            )}
          </Show>
          <Show when={grading.isPaused() && isWaiting()}>
            <Notice title="The queue is paused">
              These jobs start when{' '}
              <a href="/queue" class="link underline">
                the queue
              </a>{' '}
              is resumed.
            </Notice>
          </Show>
        </div>
        <Loaded query={grading.results} rows={4}>
          {() => (
            <Show
              when={grading.items.length > 0}
              fallback={
                <EmptyState icon={ListChecks} title="Nothing to run">
                  The evals file has no eval, enrichment or action for this session.
                </EmptyState>
              }
            >
              <div class="divide-y">
                <For each={GROUPS}>{(group) => <Group {...group} />}</For>
              </div>
            </Show>
          )}
        </Loaded>
      </div>
    </section>
  );
}

function Group(props: (typeof GROUPS)[number]) {
  const { grading } = useSession();
  const items = createMemo(() => grading.items.filter(({ kind }) => kind === props.kind));
  const [isAll, setAll] = createSignal(false);
  // Each subagent shows its own results in the transcript, so here they make way unless they need attention.
  const isMinor = (item: ShownItem) => item.source !== 'session' && !needsAttention(item);
  const hiddenCount = createMemo(() => {
    const minorCount = items().filter(isMinor).length;
    return isAll() || minorCount <= MAX_MINOR_ROWS ? 0 : minorCount;
  });
  const count = (verdicts: readonly string[]) =>
    items().filter((item) => verdicts.includes(verdictOf(item))).length;

  return (
    <Show when={items().length > 0}>
      <div>
        <div class="flex flex-wrap items-center gap-x-2.5 border-b bg-canvas px-4 py-1.5 text-xs">
          <h3 class="mr-auto font-medium text-muted">{props.title}</h3>
          <Show when={props.kind === 'evals'}>
            <p role="status" class="flex gap-2.5 tabular-nums">
              <For each={TALLIES}>
                {({ verdicts, word, tone }) => (
                  <Show when={count(verdicts)}>
                    {(total) => (
                      <span class={TONE_TEXT[tone]}>
                        {total()} {word}{' '}
                      </span>
                    )}
                  </Show>
                )}
              </For>
            </p>
          </Show>
        </div>
        <ul aria-label={props.title} class="divide-y">
          <For each={hiddenCount() ? items().filter((item) => !isMinor(item)) : items()}>
            {(item) => <ResultRow item={item} />}
          </For>
          <Show when={hiddenCount()}>
            <li>
              <button
                type="button"
                class="h-8 w-full pl-10.5 text-left text-muted text-xs -outline-offset-2 hover:bg-subtle/60"
                onClick={() => setAll(true)}
              >
                Show {hiddenCount()} more on subagents
              </button>
            </li>
          </Show>
        </ul>
      </div>
    </Show>
  );
}
