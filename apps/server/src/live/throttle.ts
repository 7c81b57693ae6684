/**
 * Returns a trigger for `run`, which answers with how many milliseconds to rest.
 * A trigger after a quiet spell runs it at once; all those during a rest run it once, at its end.
 */
export function throttle(run: () => number): () => void {
  let due = false;
  let busy = false;

  function tick(): void {
    busy = due;
    due = false;
    if (busy) setTimeout(tick, run()).unref();
  }

  return () => {
    due = true;
    if (busy) return;
    busy = true;
    // Not inside the trigger: its caller may be halfway through a change.
    setImmediate(tick);
  };
}
