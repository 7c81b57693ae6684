import { Tabs as Base } from '@kobalte/core/tabs';
import { Index, type JSX, Show } from 'solid-js';
import { formatCount } from '../lib/format.ts';
import { Badge } from './badge.tsx';
import type { Tone } from './tone.ts';

interface TabsProps<Value extends string> {
  label: string;
  tabs: readonly { value: Value; label: string; count?: number; tone?: Tone }[];
  value: Value;
  onChange: (value: Value) => void;
  /** Controls at the end of the row of tabs. */
  actions?: JSX.Element;
  /** What the chosen tab shows. */
  children: JSX.Element;
}

export function Tabs<Value extends string>(props: TabsProps<Value>) {
  return (
    <Base value={props.value} onChange={(value) => props.onChange(value as Value)}>
      <div class="flex flex-wrap items-center justify-between gap-x-4 border-b px-2">
        <Base.List aria-label={props.label} class="-mb-px flex flex-wrap">
          <Index each={props.tabs}>
            {(tab) => (
              <Base.Trigger
                value={tab().value}
                class="flex h-11 items-center gap-1 sm:gap-1.5 whitespace-nowrap border-transparent border-y-2 px-1.5 sm:px-2.5 max-sm:text-xs font-medium text-muted -outline-offset-4 hover:text-ink data-selected:border-b-accent data-selected:text-ink"
              >
                {tab().label}
                <Show when={tab().count}>
                  {(count) => <Badge tone={tab().tone}>{formatCount(count())}</Badge>}
                </Show>
              </Base.Trigger>
            )}
          </Index>
        </Base.List>
        <div class="flex items-center gap-2 py-1.5 empty:hidden max-sm:w-full">{props.actions}</div>
      </div>
      <Base.Content value={props.value}>{props.children}</Base.Content>
    </Base>
  );
}
