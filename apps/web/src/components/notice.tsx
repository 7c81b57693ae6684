import Info from 'lucide-solid/icons/info';
import TriangleExclamationPoint from 'lucide-solid/icons/triangle-exclamation-point';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { TONE_SOFT, TONE_TEXT, type Tone } from './tone.ts';

interface NoticeProps {
  tone?: Tone;
  title: string;
  actions?: JSX.Element;
  children?: JSX.Element;
}

/** Something that the reader should know before trusting what is near it. */
export function Notice(props: NoticeProps) {
  const tone = () => props.tone ?? 'neutral';
  const isWarning = () => tone() === 'warn' || tone() === 'fail';
  return (
    <div
      role={isWarning() ? 'alert' : 'status'}
      class={`flex items-start gap-2.5 rounded-lg border border-current/20 px-3.5 py-2.5 ${TONE_SOFT[tone()]} ${TONE_TEXT[tone()]}`}
    >
      <Dynamic component={isWarning() ? TriangleExclamationPoint : Info} size={15} class="mt-0.5 shrink-0" />
      <div class="min-w-0 flex-1 wrap-anywhere">
        <p class="font-medium text-ink">{props.title}</p>
        <div class="text-muted">{props.children}</div>
      </div>
      {props.actions}
    </div>
  );
}
