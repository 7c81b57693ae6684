import { createSignal, onCleanup } from 'solid-js';

/** The time, renewed at an interval, for countdowns and ages. */
export function createNow(intervalMs: number) {
  const [tick, setTick] = createSignal(0);
  const timer = setInterval(() => setTick((count) => count + 1), intervalMs);
  onCleanup(() => clearInterval(timer));
  return () => {
    tick();
    return Date.now();
  };
}
