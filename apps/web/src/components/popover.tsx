import { Popover as Base } from '@kobalte/core/popover';
import { useBeforeLeave, useLocation } from '@solidjs/router';
import { createSignal, type JSX } from 'solid-js';
import { buttonClass } from './button.tsx';

interface PopoverProps {
  /** Names the content for screen readers. */
  label: string;
  trigger: JSX.Element;
  triggerClass?: string;
  class?: string;
  /** Made when it opens, so its queries wait until then. */
  children: JSX.Element;
}

export function Popover(props: PopoverProps) {
  const [isOpen, setOpen] = createSignal(false);
  const location = useLocation();
  useBeforeLeave(({ to }) => String(to).split('?')[0] !== location.pathname && setOpen(false));

  return (
    <Base open={isOpen()} onOpenChange={setOpen} placement="bottom-end" gutter={6}>
      <Base.Trigger class={props.triggerClass ?? buttonClass()}>{props.trigger}</Base.Trigger>
      <Base.Portal>
        <Base.Content
          aria-label={props.label}
          class={`z-40 max-h-[70vh] max-w-[calc(100vw-1rem)] overflow-y-auto rounded-lg border border-line-strong bg-surface shadow-overlay outline-none ${props.class ?? ''}`}
        >
          {props.children}
        </Base.Content>
      </Base.Portal>
    </Base>
  );
}
