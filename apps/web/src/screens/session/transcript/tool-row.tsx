import type { LucideIcon } from 'lucide-solid';
import Bot from 'lucide-solid/icons/bot';
import FilePenLine from 'lucide-solid/icons/file-pen-line';
import FileText from 'lucide-solid/icons/file-text';
import Globe from 'lucide-solid/icons/globe';
import ListChecks from 'lucide-solid/icons/list-checks';
import Search from 'lucide-solid/icons/search';
import Terminal from 'lucide-solid/icons/terminal';
import Wrench from 'lucide-solid/icons/wrench';
import { Show } from 'solid-js';
import { Badge } from '../../../components/badge.tsx';
import { formatDuration, plural } from '../../../lib/format.ts';
import { BodySection, CARD } from '../content/body-view.tsx';
import { Images } from '../content/images.tsx';
import type { RowOf } from '../types.ts';
import { Disclosure } from './disclosure.tsx';
import type { RowProps } from './row-view.tsx';

/** A path is cut at its start, which keeps the file's name. */
const LOOKS: Record<RowOf<'tool'>['category'], { icon: LucideIcon; isCode?: true; isPath?: true }> = {
  shell: { icon: Terminal, isCode: true },
  read: { icon: FileText, isCode: true, isPath: true },
  edit: { icon: FilePenLine, isCode: true, isPath: true },
  search: { icon: Search, isCode: true },
  web: { icon: Globe },
  agent: { icon: Bot },
  plan: { icon: ListChecks },
  other: { icon: Wrench },
};

const STATUSES = {
  ok: undefined,
  error: { tone: 'fail', label: 'Error' },
  rejected: { tone: 'warn', label: 'Rejected' },
  pending: { tone: 'neutral', label: 'No result' },
} as const;

/** What changed existing code is what a reader came for. A whole new file would crowd that out. */
export const isOpenAtFirst = ({ changes, status, name }: RowOf<'tool'>) =>
  changes !== null && status === 'ok' && name !== 'Write';

export function ToolRow(props: RowProps<'tool'>) {
  const look = () => LOOKS[props.row.category];
  const hasFailed = () => props.row.status === 'error';
  const isErrorHidden = () => hasFailed() && (!props.isOpen || props.row.changes !== null);
  return (
    <>
      <Disclosure icon={look().icon} isOpen={props.isOpen} onToggle={props.onToggle}>
        <span class="max-w-1/2 shrink-0 truncate font-medium">{props.row.name}</span>
        <span
          class="min-w-0 flex-1 truncate text-muted"
          classList={{ 'font-mono text-xs': look().isCode, '[direction:rtl]': look().isPath }}
        >
          <bdi>{props.row.summary}</bdi>
        </span>
        <Show when={props.row.images}>
          {(images) => <Badge>{plural(images().positions.length, 'image')}</Badge>}
        </Show>
        <Show when={props.row.status === 'ok' && props.row.changes}>
          {(changes) => (
            <span class="flex gap-1 text-xs tabular-nums">
              <span class="text-pass">+{changes().added}</span>
              <Show when={changes().removed}>
                <span class="text-fail">−{changes().removed}</span>
              </Show>
            </span>
          )}
        </Show>
        <Show when={STATUSES[props.row.status]}>
          {(status) => <Badge tone={status().tone}>{status().label}</Badge>}
        </Show>
        <Show when={props.row.durationMs !== null}>
          <span class="shrink-0 text-right text-faint text-xs tabular-nums sm:min-w-11">
            {formatDuration(props.row.durationMs)}
          </span>
        </Show>
      </Disclosure>
      <Show when={isErrorHidden() && props.row.output}>
        {(output) => (
          <p class="truncate pr-2 pb-1 pl-7.5 font-mono text-fail text-xs">{output().text.slice(0, 300)}</p>
        )}
      </Show>
      <Show when={props.isOpen}>
        <div class={`${CARD} sm:ml-7.5`}>
          <Show when={props.row.caption}>
            <p class="px-3 py-1.5 text-muted text-xs">{props.row.caption}</p>
          </Show>
          <Show when={props.row.input}>
            {(body) => <BodySection label="the input" body={body()} onShowAll={props.onShowAll} />}
          </Show>
          <Show when={props.row.output}>
            {(body) => (
              <BodySection
                label="the output"
                class={`bg-surface ${hasFailed() ? 'text-fail' : 'text-muted'}`}
                body={body()}
                onShowAll={props.onShowAll}
              />
            )}
          </Show>
          <Show when={props.row.images}>
            {(images) => <Images source={props.source} images={images()} class="bg-surface p-3" />}
          </Show>
        </div>
      </Show>
    </>
  );
}
