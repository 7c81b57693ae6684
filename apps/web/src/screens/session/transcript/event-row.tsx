import type { LucideIcon } from 'lucide-solid';
import Braces from 'lucide-solid/icons/braces';
import ChevronsDownUp from 'lucide-solid/icons/chevrons-down-up';
import CircleStop from 'lucide-solid/icons/circle-stop';
import CornerDownRight from 'lucide-solid/icons/corner-down-right';
import Inbox from 'lucide-solid/icons/inbox';
import Info from 'lucide-solid/icons/info';
import RefreshCw from 'lucide-solid/icons/refresh-cw';
import ScrollText from 'lucide-solid/icons/scroll-text';
import TriangleExclamationPoint from 'lucide-solid/icons/triangle-exclamation-point';
import { Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { TONE_TEXT, type Tone } from '../../../components/tone.ts';
import { BodySection, BodyView, CARD } from '../content/body-view.tsx';
import type { RowOf } from '../types.ts';
import { Disclosure, Preview } from './disclosure.tsx';
import type { RowProps } from './row-view.tsx';

/** A `divider` breaks the conversation. The body of an event that `folds` shows on request. */
const LOOKS: Record<RowOf<'event'>['event'], { icon: LucideIcon; tone: Tone; divider?: true; folds?: true }> =
  {
    compaction: { icon: ChevronsDownUp, tone: 'accent', divider: true },
    interrupt: { icon: CircleStop, tone: 'warn', divider: true },
    'api-error': { icon: TriangleExclamationPoint, tone: 'fail' },
    retry: { icon: RefreshCw, tone: 'warn', folds: true },
    output: { icon: CornerDownRight, tone: 'neutral' },
    notice: { icon: Info, tone: 'neutral' },
    summary: { icon: ScrollText, tone: 'neutral', folds: true },
    report: { icon: Inbox, tone: 'neutral', folds: true },
  };

export function EventRow(props: RowProps<'event'>) {
  const look = () => LOOKS[props.row.event];
  return (
    <Show
      when={look().folds && props.row.body}
      fallback={
        <div class={`px-2 py-1 ${TONE_TEXT[look().tone]}`}>
          <p
            class="flex gap-2 wrap-anywhere"
            classList={{ 'font-medium': look().divider || look().tone === 'fail' }}
          >
            <Dynamic component={look().icon} size={14} class="h-5 shrink-0" />
            {props.row.title}
            <Show when={look().divider}>
              <span class="flex-1 self-center border-current/35 border-t border-dashed" />
            </Show>
          </p>
          <Show when={props.row.body}>
            {(body) => (
              <div class="mt-0.5 pl-5.5">
                <BodyView body={body()} onShowAll={props.onShowAll} />
              </div>
            )}
          </Show>
        </div>
      }
    >
      <Folded {...props} icon={look().icon} tone={look().tone} />
    </Show>
  );
}

export const UnknownRow = (props: RowProps<'unknown'>) => <Folded {...props} icon={Braces} tone="neutral" />;

function Folded(props: RowProps<'event' | 'unknown'> & { icon: LucideIcon; tone: Tone }) {
  return (
    <>
      <Disclosure
        icon={props.icon}
        iconClass={props.tone === 'neutral' ? undefined : TONE_TEXT[props.tone]}
        isOpen={props.isOpen}
        onToggle={props.onToggle}
      >
        <span class={`truncate ${TONE_TEXT[props.tone]}`}>{props.row.title}</span>
        <Preview text={props.isOpen ? undefined : props.row.body?.text} />
      </Disclosure>
      <Show when={props.isOpen && props.row.body}>
        {(body) => (
          <div class={`${CARD} sm:ml-7.5`}>
            <BodySection label="the text" body={body()} onShowAll={props.onShowAll} />
          </div>
        )}
      </Show>
    </>
  );
}
