/** Exits once everything printed has gone out, which a pipe can delay. */
export async function exit(code: number): Promise<never> {
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
  );
  process.exit(code);
}

/** How long alerts in progress get when Claudeye is told to stop. */
export const STOP_GRACE_MS = 1200;

/** Runs `stop` on the first signal to end, and then exits. A second signal exits at once. */
export function onStopSignal(stop: () => Promise<unknown>, code: number): AbortSignal {
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      if (stopping.signal.aborted) process.exit(code);
      stopping.abort();
      void stop().finally(() => process.exit(code));
    });
  }
  return stopping.signal;
}
