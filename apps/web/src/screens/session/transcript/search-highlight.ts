import { createEffect, onCleanup } from 'solid-js';
import { useSession } from '../session-context.ts';

const MAX_RANGES = 2000;

/** Paints the search text wherever it shows in an element, without touching the element's children. */
export function highlightMatches(root: HTMLElement) {
  const { query } = useSession();
  createEffect(() => {
    const text = query();
    if (!text || !CSS.highlights) return;
    const paint = () => CSS.highlights.set('found', new Highlight(...rangesOf(text, root)));
    const observer = new MutationObserver(paint);
    observer.observe(root, { childList: true, subtree: true, characterData: true });
    paint();
    onCleanup(() => {
      observer.disconnect();
      CSS.highlights.delete('found');
    });
  });
}

/** A match can span several nodes, as it does in highlighted code. */
function rangesOf(text: string, root: HTMLElement): StaticRange[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  let passed = 0;
  let node = walker.nextNode();
  // Offsets only rise, so one walk serves them all.
  function pointAt(offset: number): [Node, number] {
    while (node && passed + (node.nodeValue?.length ?? 0) < offset) {
      passed += node.nodeValue?.length ?? 0;
      node = walker.nextNode();
    }
    return [node ?? root, offset - passed];
  }

  const ranges: StaticRange[] = [];
  for (const match of root.textContent.matchAll(new RegExp(text.replace(/\W/g, '\\$&'), 'gi'))) {
    const [startContainer, startOffset] = pointAt(match.index);
    const [endContainer, endOffset] = pointAt(match.index + match[0].length);
    if (ranges.push(new StaticRange({ startContainer, startOffset, endContainer, endOffset })) === MAX_RANGES)
      break;
  }
  return ranges;
}
