import type { LucideIcon } from 'lucide-solid';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import type { ParentProps } from 'solid-js';
import { Dynamic } from 'solid-js/web';

interface DisclosureProps extends ParentProps {
  icon: LucideIcon;
  iconClass?: string;
  isOpen: boolean;
  onToggle: () => void;
  class?: string;
}

/** The one line that stands for something folded. */
export function Disclosure(props: DisclosureProps) {
  return (
    <button
      type="button"
      data-row-link
      aria-expanded={props.isOpen}
      class={`group/disclosure flex h-7 w-full scroll-mt-12 items-center gap-2 rounded-md px-2 text-left -outline-offset-2 hover:bg-subtle ${props.class ?? ''}`}
      onClick={() => props.onToggle()}
    >
      <Dynamic component={props.icon} size={14} class={`shrink-0 ${props.iconClass ?? 'text-faint'}`} />
      {props.children}
      <ChevronRight size={12} class="shrink-0 text-faint group-aria-expanded/disclosure:rotate-90" />
    </button>
  );
}

/** Fills the rest of a `Disclosure` with the start of what it hides, less the marks of Markdown. */
export function Preview(props: { text: string | undefined }) {
  return (
    <span class="min-w-0 flex-1 truncate text-faint">
      {props.text?.slice(0, 200).replace(/\*\*|`|^#+/gm, '')}
    </span>
  );
}
