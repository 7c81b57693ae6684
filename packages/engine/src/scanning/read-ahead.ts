import { once } from 'node:events';
import type { Lane } from '@claudeye/evals-runtime';
import type { Queue } from '@claudeye/queue';
import type { Job } from '../grading/grading.ts';
import type { Indexer } from '../sessions/indexer.ts';
import { isIndexed, type Sighting } from '../sessions/pinned.ts';
import { within } from '../time.ts';

/** Smaller chunks cost more messages and commits. Larger ones stay parsed for longer, and cost more to collect. */
const CHUNK_BYTES = 2 ** 20;
const CHUNK_SESSIONS = 100;
/** Per worker: one chunk to work on, and one so that it never waits for this process. */
const CHUNKS_AHEAD = 2;
const KEEPING_UP_MS = 500;

/**
 * Indexes sightings in order, a little ahead of the caller, who enqueues their jobs. While those jobs keep
 * up, the workers do the reading and so parse each session once. When they do not, reading carries on
 * without them, since slow evals must not hold up the lists.
 */
export async function* readAhead(
  { indexer, queue }: { indexer: Indexer; queue: Queue<Job> },
  sightings: readonly Sighting[],
  laneFor: () => Lane | undefined,
) {
  const chunks = chunksOf(sightings);
  const ahead: { chunk: Sighting[]; pinned: ReturnType<Indexer['pin']> }[] = [];
  let isKeepingUp = true;
  for (;;) {
    isKeepingUp ||= queue.waitingCount === 0;
    const lane = isKeepingUp ? laneFor() : undefined;
    while (ahead.length < CHUNKS_AHEAD * (lane?.size ?? 1)) {
      const chunk = chunks.next().value;
      if (!chunk) break;
      const pinned = indexer.pin(chunk, lane);
      // It is awaited in its turn, unless the caller stops first.
      pinned.catch(() => {});
      ahead.push({ chunk, pinned });
    }
    const next = ahead.shift();
    if (!next) return;
    yield { sightings: next.chunk, pinned: await next.pinned };
    if (lane && queue.waitingCount > 0 && !next.chunk.every(isIndexed)) {
      isKeepingUp = !queue.isPaused && (await isHandedOut(queue));
    }
  }
}

async function isHandedOut(queue: Queue<Job>): Promise<boolean> {
  const deadline = performance.now() + KEEPING_UP_MS;
  while (queue.waitingCount > 0) {
    const leftMs = deadline - performance.now();
    if (leftMs <= 0) return false;
    await within(leftMs, once(queue, 'change'));
  }
  return true;
}

function* chunksOf(sightings: readonly Sighting[]): Generator<Sighting[], undefined> {
  let chunk: Sighting[] = [];
  let bytes = 0;
  for (const sighting of sightings) {
    chunk.push(sighting);
    if (!isIndexed(sighting)) bytes += sighting.found.bytes;
    if (bytes < CHUNK_BYTES && chunk.length < CHUNK_SESSIONS) continue;
    yield chunk;
    chunk = [];
    bytes = 0;
  }
  if (chunk.length > 0) yield chunk;
}
