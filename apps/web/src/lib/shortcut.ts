import { onCleanup } from 'solid-js';

/** Acts on a bare key for as long as the component lives, unless the key is being typed into a field. */
export function onShortcut(key: string, act: () => void) {
  function listen(event: KeyboardEvent) {
    if (event.key !== key || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.activeElement?.matches('input:read-write, textarea, select')) return;
    event.preventDefault();
    act();
  }
  document.addEventListener('keydown', listen);
  onCleanup(() => document.removeEventListener('keydown', listen));
}
