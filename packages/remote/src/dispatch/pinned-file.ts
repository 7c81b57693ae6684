import { constants } from 'node:fs';
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';

/** A file's first `size` bytes, or as many as it still has. The worker's hash check tells if they changed. */
export async function readPinnedFile(path: string, size: number): Promise<Readable> {
  // Should a FIFO have taken the file's place, a blocking open would never return.
  const file =
    size > 0 && (await open(path, constants.O_RDONLY | constants.O_NONBLOCK).catch(() => false as const));
  return file ? file.createReadStream({ end: size - 1 }) : Readable.from([]);
}
