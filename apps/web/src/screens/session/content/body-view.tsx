import Circle from 'lucide-solid/icons/circle';
import CircleCheck from 'lucide-solid/icons/circle-check';
import CircleDot from 'lucide-solid/icons/circle-dot';
import { createMemo, For, Match, Show, Switch } from 'solid-js';
import { Button } from '../../../components/button.tsx';
import { plural } from '../../../lib/format.ts';
import { CopyButton } from '../copy-button.tsx';
import type { Body } from '../types.ts';
import { Code } from './code.tsx';
import { Diff } from './diff.tsx';
import { highlight } from './highlight.ts';
import { renderMarkdown } from './markdown.ts';

interface BodyProps {
  body: Body;
  /** Resolves once `body` has nothing omitted. */
  onShowAll: () => unknown;
}

/** A text in its format, with a way to the rest of it if it was cut. */
export function BodyView(props: BodyProps) {
  return (
    <>
      <Switch fallback={<Code text={props.body.text} language={props.body.language} />}>
        <Match when={props.body.format === 'markdown'}>
          <Markdown text={props.body.text} />
        </Match>
        <Match when={props.body.format === 'diff'}>
          <Diff text={props.body.text} language={props.body.language} />
        </Match>
        <Match when={props.body.format === 'todos'}>
          <Todos text={props.body.text} />
        </Match>
      </Switch>
      <Show when={props.body.omitted}>
        <div class="mt-1.5 flex items-center gap-2 text-faint text-xs">
          <Button size="sm" onClick={props.onShowAll}>
            Show all
          </Button>
          {plural(props.body.omitted, 'more character')}
        </div>
      </Show>
    </>
  );
}

/** A body as one section of a `Card`. */
export function BodySection(props: BodyProps & { label: string; class?: string }) {
  return (
    <div class={`group/section relative px-3 py-2 ${props.class ?? ''}`}>
      <BodyView body={props.body} onShowAll={props.onShowAll} />
      <CopyButton
        label={`Copy ${props.label}`}
        class="absolute top-1 right-1 bg-surface opacity-0 focus-visible:opacity-100 group-hover/section:opacity-100"
        text={async () => {
          if (props.body.omitted) await props.onShowAll();
          return props.body.text;
        }}
      />
    </div>
  );
}

export const CARD = 'my-1 divide-y overflow-clip rounded-md border bg-canvas empty:hidden';

function Markdown(props: { text: string }) {
  const nodes = createMemo(() => {
    const fragment = renderMarkdown(props.text);
    for (const code of fragment?.querySelectorAll('pre > code') ?? []) {
      void highlight(code, code.className.replace('language-', ''));
    }
    return fragment ? [...fragment.childNodes] : <p class="whitespace-pre-wrap">{props.text}</p>;
  });
  return <div class="prose">{nodes()}</div>;
}

const TODO_STATES = {
  x: { icon: CircleCheck, label: 'Done', class: 'text-faint' },
  '>': { icon: CircleDot, label: 'In progress', class: 'font-medium' },
  ' ': { icon: Circle, label: 'To do', class: 'text-muted' },
};

function Todos(props: { text: string }) {
  return (
    <ul class="space-y-0.5">
      <For each={props.text.split('\n')}>
        {(line) => {
          const state = TODO_STATES[line[1] === 'x' || line[1] === '>' ? line[1] : ' '];
          return (
            <li class={`flex gap-2 wrap-anywhere ${state.class}`}>
              <state.icon size={14} role="img" aria-label={state.label} class="h-5 shrink-0" />
              {line.slice(4)}
            </li>
          );
        }}
      </For>
    </ul>
  );
}
