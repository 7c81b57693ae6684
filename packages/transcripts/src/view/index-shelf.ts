import { closeSync, fstatSync, readSync, type Stats } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { openToRead } from '../files/lines.ts';
import { FileIndex } from './file-index.ts';

const PROBE_BYTES = 1024;
const PROBE_COUNT = 16;

interface Shelved {
  readonly index: FileIndex;
  readonly stats: Stats;
  readonly sample: Buffer;
}

/** The indexes of the files that were looked at last, within a budget of memory. */
export class IndexShelf {
  readonly #shelved: LRUCache<string, Shelved>;

  constructor(maxBytes: number) {
    this.#shelved = new LRUCache({
      maxSize: maxBytes,
      // An index that outgrows the budget stays all the same, or each scroll would build it again.
      sizeCalculation: ({ index }) => Math.min(index.footprint, Math.ceil(maxBytes * 0.75)),
    });
  }

  /** A file's index, which carries on from where it was if the file has only grown. */
  open(path: string, isMain: boolean): FileIndex {
    const fd = openToRead(path);
    try {
      const stats = fstatSync(fd);
      const known = this.#shelved.get(path);
      if (known && isUnchanged(known.stats, stats)) return known.index;
      const index = known && hasOnlyGrown(fd, known, stats) ? known.index : new FileIndex(path, isMain);
      index.growTo(stats.size);
      this.#shelved.set(path, { index, stats, sample: sampleOf(fd, stats.size) });
      return index;
    } finally {
      closeSync(fd);
    }
  }

  /** Call it when an index has grown, so that the budget counts it in full. */
  weigh(index: FileIndex): void {
    const known = this.#shelved.peek(index.path);
    if (known?.index === index) this.#shelved.set(index.path, { ...known });
  }
}

const isUnchanged = (before: Stats, now: Stats) =>
  before.ino === now.ino && before.size === now.size && before.ctimeMs === now.ctimeMs;

function hasOnlyGrown(fd: number, { index, stats, sample }: Shelved, now: Stats): boolean {
  if (now.ino !== stats.ino || now.size <= stats.size) return false;
  // A last line that was indexed without its newline must turn out to have ended there.
  if (index.end > stats.size && bytesAt(fd, stats.size, 1).toString() !== '\n') return false;
  return sampleOf(fd, stats.size).equals(sample);
}

/** Stretches from the start to the end of a file. A rewrite that moves any line shifts the last of them. */
function sampleOf(fd: number, size: number): Buffer {
  if (size <= PROBE_BYTES * PROBE_COUNT) return bytesAt(fd, 0, size);
  const step = (size - PROBE_BYTES) / (PROBE_COUNT - 1);
  return Buffer.concat(
    Array.from({ length: PROBE_COUNT }, (_, probe) => bytesAt(fd, Math.round(probe * step), PROBE_BYTES)),
  );
}

function bytesAt(fd: number, position: number, length: number): Buffer {
  const buffer = Buffer.alloc(length);
  return buffer.subarray(0, readSync(fd, buffer, 0, length, position));
}
