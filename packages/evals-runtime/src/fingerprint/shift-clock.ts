// Backwards, so that no later load can meet the probe's time. Far enough to land in another minute and on
// another second even when the probe starts some seconds after the load that it is compared with.
const SHIFT_MS = 91_337;

/** Makes times captured by the next load differ from any real load's. For a throwaway process only. */
export function shiftClock(): void {
  const realNow = Date.now;
  const now = () => realNow() - SHIFT_MS;
  // Proxies, so that a captured `Date` or `Date.now` still reads as the built-in.
  Date.now = new Proxy(realNow, { apply: now });
  globalThis.Date = new Proxy(Date, {
    apply: (RealDate) => new RealDate(now()).toString(),
    construct: (RealDate, args, newTarget) =>
      Reflect.construct(RealDate, args.length > 0 ? args : [now()], newTarget),
  });
  performance.now = new Proxy(performance.now, {
    apply: (elapsed) => elapsed.call(performance) + SHIFT_MS,
  });
}

export const isClock = (value: unknown): boolean => value === Date || value === Date.now;
