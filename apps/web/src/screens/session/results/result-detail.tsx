import { createSignal, For, Match, Show, Switch } from 'solid-js';
import { ErrorDetail } from '../../../components/error-detail.tsx';
import { formatCount } from '../../../lib/format.ts';
import { Code } from '../content/code.tsx';
import { CopyButton } from '../copy-button.tsx';
import { PlaceLink } from '../place-link.tsx';
import { useSession } from '../session-context.ts';
import type { Place } from '../types.ts';
import type { ShownItem } from './items.ts';

const FIRST_EVIDENCE = 3;

/** What an item returned. */
export function ResultDetail(props: { item: ShownItem }) {
  return (
    <Switch>
      <Match when={props.item.outcome === 'error'}>
        <ErrorDetail message={props.item.message ?? 'Unknown error'} stack={props.item.stack} />
      </Match>
      <Match when={props.item.outcome === 'skipped'}>
        <Message text={props.item.message ?? 'Its condition was false.'} />
      </Match>
      <Match when={props.item.kind === 'evals' && props.item.result}>
        {(result) => (
          <>
            <Message text={result().message} />
            <EvidenceList evidence={result().evidence ?? []} />
            <Fields data={result().metadata} />
          </>
        )}
      </Match>
      <Match when={props.item.kind === 'enrichments' && props.item.result}>
        {(result) => <Fields data={result().data} />}
      </Match>
      <Match when={props.item.kind === 'actions' && props.item.result}>
        {(result) => (
          <>
            <Message text={result().message} />
            <Show when={result().output}>{(output) => <ActionOutput text={output()} />}</Show>
            <Fields data={result().data} />
          </>
        )}
      </Match>
    </Switch>
  );
}

function Message(props: { text: string | undefined }) {
  return <p class="whitespace-pre-wrap text-muted wrap-anywhere empty:hidden">{props.text}</p>;
}

function EvidenceList(props: { evidence: readonly (Place & { excerpt: string })[] }) {
  const { place } = useSession();
  const [isAll, setAll] = createSignal(false);
  return (
    <Show when={props.evidence.length > 0}>
      <ul aria-label="Evidence" class="divide-y overflow-clip rounded-md border text-xs">
        <For each={isAll() ? props.evidence : props.evidence.slice(0, FIRST_EVIDENCE)}>
          {(evidence) => (
            <li>
              <PlaceLink
                place={evidence}
                aria-current={evidence.source === place()?.source && evidence.line === place()?.line}
                class="block bg-canvas px-2 py-1.5 -outline-offset-2 hover:bg-subtle aria-[current=true]:bg-highlight/20"
              >
                <span class="line-clamp-3 font-mono wrap-anywhere">
                  <span class="mr-2 font-medium font-sans text-accent">
                    {evidence.source === 'session' ? 'Line' : 'Subagent line'} {evidence.line}
                  </span>
                  {evidence.excerpt}
                </span>
              </PlaceLink>
            </li>
          )}
        </For>
        <Show when={!isAll() && props.evidence.length > FIRST_EVIDENCE}>
          <li>
            <button
              type="button"
              class="h-7 w-full px-2 text-left text-muted -outline-offset-2 hover:bg-subtle"
              onClick={() => setAll(true)}
            >
              {formatCount(props.evidence.length - FIRST_EVIDENCE)} more
            </button>
          </li>
        </Show>
      </ul>
    </Show>
  );
}

function Fields(props: { data: Record<string, unknown> | undefined }) {
  return (
    <dl class="grid grid-cols-[fit-content(50%)_minmax(0,1fr)] gap-x-4 gap-y-0.5 text-xs empty:hidden">
      <For each={Object.entries(props.data ?? {})}>
        {([name, value]) => (
          <>
            <dt class="text-faint wrap-anywhere">{name}</dt>
            <dd class="whitespace-pre-wrap wrap-anywhere">
              {typeof value === 'string' ? value : JSON.stringify(value)}
            </dd>
          </>
        )}
      </For>
    </dl>
  );
}

function ActionOutput(props: { text: string }) {
  return (
    <div class="relative rounded-md border bg-canvas">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div tabindex="0" class="max-h-72 overflow-y-auto rounded-md py-2 pr-8 pl-2.5">
        <Code text={props.text} />
      </div>
      <CopyButton label="Copy the output" class="absolute top-1 right-1 bg-canvas" text={() => props.text} />
    </div>
  );
}
