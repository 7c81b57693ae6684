import Check from 'lucide-solid/icons/check';
import Copy from 'lucide-solid/icons/copy';
import { createSignal, type ParentProps } from 'solid-js';
import { Button } from '../../components/button.tsx';

const CONFIRM_MS = 1500;

interface CopyButtonProps extends ParentProps {
  label: string;
  text: () => string | Promise<string>;
  class?: string;
}

export function CopyButton(props: CopyButtonProps) {
  const [isCopied, setCopied] = createSignal(false);

  async function copy() {
    if (!navigator.clipboard) throw new Error('The browser allows copying only over HTTPS or on localhost.');
    await navigator.clipboard.writeText(await props.text());
    setCopied(true);
    setTimeout(() => setCopied(false), CONFIRM_MS);
  }

  return (
    <Button
      variant="ghost"
      size="sm"
      class={props.class}
      icon={isCopied() ? Check : Copy}
      aria-label={isCopied() ? 'Copied' : props.label}
      title={props.label}
      onClick={copy}
    >
      {props.children}
    </Button>
  );
}
