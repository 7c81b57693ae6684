import { once } from 'node:events';

const MAX_BACKLOG_BYTES = 8 * 2 ** 20;
const DRAIN_MS = 500;

const streams = [process.stdout, process.stderr];
const stalled = new Set<NodeJS.WriteStream>();
let isMuted = false;

/** What a pipe does not take piles up in memory. Past a limit it is dropped, so that a flood costs nothing. */
export function guardConsole(): void {
  for (const stream of streams) {
    stream.write = new Proxy(stream.write, {
      apply(write, self, args) {
        if (!isMuted && stream.writableLength < MAX_BACKLOG_BYTES) return Reflect.apply(write, self, args);
        const callback = args.at(-1);
        if (typeof callback === 'function') process.nextTick(callback);
        return true;
      },
    });
    // A closed pipe on the other end is nobody's error.
    stream.on('error', () => {}).on('drain', () => stalled.delete(stream));
  }
}

/** Every worker loads the evals file, but what it prints while loading should be seen once. */
export function muteConsole(muted: boolean): void {
  isMuted = muted;
}

/** Gives a slow reader a moment to catch up, since this process may be ended as soon as it is idle. */
export async function drainConsole(): Promise<void> {
  for (const stream of streams.filter((stream) => stream.writableNeedDrain && !stalled.has(stream))) {
    await once(stream, 'drain', { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => stalled.add(stream));
  }
}
