import type { Virtualizer } from '@tanstack/solid-virtual';
import { type Accessor, createEffect, createSignal, on, onCleanup } from 'solid-js';
import { useSession } from '../session-context.ts';
import { useReading } from './reading.ts';

const SCROLL_UP_KEYS = ['ArrowUp', 'PageUp', 'Home', 'k'];

/**
 * Keeps the marked row in view, or the end while following. Rows, agents and results go on arriving after
 * a jump and move its target, so the hold lasts until the reader takes over.
 */
export function holdScroll(virtualizer: Virtualizer<Window, HTMLDivElement>, listTop: Accessor<number>) {
  const { place, jumpCount } = useSession();
  const { layout, marked, isFollowing, setFollowing, isMarkedInPlace } = useReading();
  const [isHolding, setHolding] = createSignal(false);

  createEffect(
    on([place, jumpCount], ([at]) => {
      setHolding(at !== undefined && !isMarkedInPlace(at));
      if (at) setFollowing(false);
    }),
  );

  let frame = 0;
  createEffect(() => {
    const row = isHolding() && marked();
    const position = row ? layout().positionOf(row) : undefined;
    cancelAnimationFrame(frame);
    if (!isFollowing() && position === undefined) return;
    void [virtualizer.getTotalSize(), listTop(), jumpCount()];
    // In the next frame, when the list has its new height.
    frame = requestAnimationFrame(() => {
      if (isFollowing()) virtualizer.scrollToEnd();
      else if (position !== undefined) virtualizer.scrollToIndex(position, { align: 'start' });
    });
  });

  function release(event: Event) {
    setHolding(false);
    const isTyped = event.target instanceof HTMLInputElement;
    const isLeavingEnd =
      (event instanceof WheelEvent && event.deltaY < 0) ||
      (event instanceof KeyboardEvent && SCROLL_UP_KEYS.includes(event.key) && !isTyped) ||
      event.type === 'touchmove' ||
      // On the scroll bar.
      (event.type === 'pointerdown' && event.target === document.documentElement);
    if (isLeavingEnd) setFollowing(false);
  }

  const listening = new AbortController();
  for (const type of ['wheel', 'touchmove', 'keydown', 'pointerdown']) {
    addEventListener(type, release, { capture: true, passive: true, signal: listening.signal });
  }
  onCleanup(() => {
    listening.abort();
    cancelAnimationFrame(frame);
  });
}
