import { createHash } from 'node:crypto';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { explainCacheFailure } from '@claudeye/db';

const CACHE_FILE = /^claudeye-[0-9a-f]{16}\.db$/;

/** Each projects directory has a file of its own, so two of them cannot mix. */
export function cacheFileOf(cacheDir: string, projectsDir: string): string {
  const path = existsSync(projectsDir) ? realpathSync(projectsDir) : resolve(projectsDir);
  return resolve(cacheDir, `claudeye-${createHash('sha256').update(path).digest('hex').slice(0, 16)}.db`);
}

export function cacheFilesIn(cacheDir: string): string[] {
  try {
    const names = existsSync(cacheDir) ? readdirSync(cacheDir) : [];
    return names.filter((name) => CACHE_FILE.test(name)).map((name) => join(cacheDir, name));
  } catch (error) {
    throw explainCacheFailure(error, cacheDir);
  }
}
