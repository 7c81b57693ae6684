import { hash } from 'node:crypto';
import type { Stats } from 'node:fs';
import { READER_VERSION } from '../version.ts';

export interface StatedFile {
  readonly name: string;
  readonly stats: Stats;
}

/** Fixes a session's files at their present lengths. */
export function pin(files: readonly StatedFile[]) {
  return {
    files: files.map(({ name, stats }) => ({ name, size: stats.size })),
    stamp: stampOf(files),
    bytes: files.reduce((sum, { stats }) => sum + stats.size, 0),
    modifiedAt: files.reduce((latest, { stats }) => Math.max(latest, Math.floor(stats.mtimeMs)), 0),
  };
}

/** Differs whenever the files may have changed. Empty when they changed too recently to tell. */
export function stampOf(files: readonly StatedFile[]): string {
  const parts: (number | string)[] = [READER_VERSION];
  for (const { name, stats } of files) {
    if (isWithinTick(stats.ctimeMs)) return '';
    parts.push(stats.size, stats.mtimeMs, stats.ctimeMs, stats.ino);
    if (files.length > 1) parts.push(name);
  }
  // Joined, since a string built piece by piece has to be flattened before it can be compared.
  const stamp = parts.join(':');
  return files.length > 1 ? hash('sha256', stamp, 'base64url') : stamp;
}

/** Until the file system's clock ticks, a rewrite of the same size would leave `stat` unchanged. */
function isWithinTick(ctimeMs: number): boolean {
  const keepsWholeSeconds = ctimeMs % 1000 === 0;
  return Math.abs(Date.now() - ctimeMs) < (keepsWholeSeconds ? 2000 : 50);
}
