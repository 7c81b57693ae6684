import type { LucideIcon } from 'lucide-solid';
import LoaderCircle from 'lucide-solid/icons/loader-circle';
import { type ComponentProps, createSignal, Show, splitProps } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { useToast } from './toast.tsx';

const VARIANTS = {
  primary: 'border-transparent bg-accent text-on-accent shadow-control hover:opacity-90',
  secondary: 'border-line-strong bg-surface text-ink shadow-control hover:bg-subtle',
  ghost: 'border-transparent text-muted hover:bg-subtle hover:text-ink',
};

const SIZES = { sm: 'h-6 min-w-6 gap-1 px-1.5 text-xs', md: 'h-8 min-w-8 gap-1.5 px-2.5' };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  class?: string;
}

/** For a link or a trigger that should look like a button. */
export function buttonClass(look: Look = {}) {
  return `inline-flex shrink-0 items-center justify-center whitespace-nowrap rounded-md border font-medium disabled:pointer-events-none disabled:opacity-45 ${VARIANTS[look.variant ?? 'secondary']} ${SIZES[look.size ?? 'md']} ${look.class ?? ''}`;
}

interface ButtonProps extends Look, Omit<ComponentProps<'button'>, 'onClick'> {
  icon?: LucideIcon;
  /** While a promise that it returns is pending, the button spins. A rejection shows as a toast. */
  onClick?: () => unknown;
}

export function Button(props: ButtonProps) {
  const [own, rest] = splitProps(props, ['variant', 'size', 'class', 'icon', 'onClick', 'children']);
  const [isBusy, setBusy] = createSignal(false);
  const toast = useToast();

  async function click() {
    // Not `disabled`, which would drop the keyboard's focus.
    if (isBusy()) return;
    const work = own.onClick?.();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    await work.catch((error: Error) => toast(error.message, 'fail'));
    setBusy(false);
  }

  return (
    <button type="button" {...rest} class={buttonClass(own)} aria-busy={isBusy()} onClick={click}>
      <Show when={!isBusy()} fallback={<LoaderCircle size={14} class="animate-spin" />}>
        <Dynamic component={own.icon} size={14} />
      </Show>
      {own.children}
    </button>
  );
}
