import { onShortcut } from '../lib/shortcut.ts';

function moveFocus(by: number) {
  const rows = [...document.querySelectorAll<HTMLElement>('[data-row-link]')];
  const current = rows.findIndex((link) => link.closest('tr, [data-row]')?.contains(document.activeElement));
  rows[current + by]?.focus();
}

/** `j` and `k` walk the rows of whatever list is on screen. */
export function bindRowKeys() {
  onShortcut('j', () => moveFocus(1));
  onShortcut('k', () => moveFocus(-1));
}
