import { lstatSync, readFileSync } from 'node:fs';
import { join, win32 } from 'node:path';
import { isGone } from '../files/fs-errors.ts';

const PREVIEW = /^<persisted-output>\n[^\n]*? saved to: ([^\n\0]+\.(?:txt|json))\n/;
const MAX_BYTES = 64 * 1024 * 1024;

/**
 * Claude Code moves an oversized output to a file and leaves a preview that names it. The path is the
 * writing machine's, and is text from a transcript besides, so only its last name is used.
 */
export function savedOutputOf(
  preview: string,
  sessionFolder: string,
): { path: string; size: number } | undefined {
  const [, written] = PREVIEW.exec(preview.slice(0, 2000)) ?? [];
  if (!written) return undefined;
  const path = join(sessionFolder, 'tool-results', win32.basename(written));
  try {
    const stats = lstatSync(path);
    return stats.isFile() && stats.size <= MAX_BYTES ? { path, size: stats.size } : undefined;
  } catch (error) {
    if (isGone(error)) return undefined;
    throw error;
  }
}

export const readSavedOutput = ({ path }: { path: string }) => readFileSync(path, 'utf8');
