import type { Hash } from 'node:crypto';
import { closeSync, constants, openSync, readSync } from 'node:fs';
import { isGone } from './fs-errors.ts';

const CHUNK_BYTES = 256 * 1024;
const NEWLINE = 0x0a;
const BLANK_BYTES = [...Buffer.from(' \t\r\ufeff')];

/** A session's files no longer hold the bytes that were pinned. Find the session again and read that. */
export class ContentChangedError extends Error {
  override name = 'ContentChangedError';
}

/** Lent to one read at a time. A new buffer for each file would cost more than reading a small one. */
let spareBuffer: Buffer | undefined;

interface Range {
  start?: number;
  end: number;
  /** Is fed every byte that is read. */
  hash?: Hash | undefined;
}

/**
 * Visits the lines in a range of a file, until `visit` returns true. Only 0x0A ends a line, as U+2028 occurs
 * inside strings. The bytes are a view of a buffer that the next read overwrites.
 */
export function eachLine(
  path: string,
  { start = 0, end, hash }: Range,
  visit: (bytes: Buffer, isFinished: boolean) => boolean | undefined,
): void {
  const fd = openToRead(path);
  const borrowed = spareBuffer ?? Buffer.allocUnsafe(CHUNK_BYTES);
  spareBuffer = undefined;
  try {
    let buffer = borrowed;
    let kept = 0;
    for (let position = start; position < end; ) {
      if (kept === buffer.length) buffer = Buffer.concat([buffer], kept + Math.min(kept, end - position));
      const count = readSync(fd, buffer, kept, Math.min(buffer.length - kept, end - position), position);
      if (count === 0) throw new ContentChangedError(`${path} has become shorter`);
      position += count;
      const filled = buffer.subarray(0, kept + count);
      hash?.update(filled.subarray(kept));

      let from = 0;
      for (let to = filled.indexOf(NEWLINE, kept); to !== -1; to = filled.indexOf(NEWLINE, from)) {
        if (visit(filled.subarray(from, to), true)) return;
        from = to + 1;
      }
      kept = filled.length - from;
      buffer.copyWithin(0, from, filled.length);
    }
    if (kept > 0) visit(buffer.subarray(0, kept), false);
  } finally {
    spareBuffer = borrowed;
    closeSync(fd);
  }
}

export const isBlank = (line: Buffer) => line.every((byte) => BLANK_BYTES.includes(byte));

export function openToRead(path: string): number {
  try {
    // Should a FIFO have taken the file's place since the scan, a blocking open would never return.
    return openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (cause) {
    throw isGone(cause) ? new ContentChangedError(`${path} is gone`, { cause }) : cause;
  }
}
