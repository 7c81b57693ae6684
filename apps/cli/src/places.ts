import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { isAbsolute, join, relative, resolve } from 'node:path';
import type { EngineOptions } from '@claudeye/engine';
import { defaultProjectsDirs } from '@claudeye/transcripts';
import { defaultCacheDir, type EngineFlags } from './flags.ts';
import { UsageError } from './terminal.ts';

type Places = Pick<EngineOptions, 'projectsDirs' | 'isProjectsDirOptional' | 'cacheDir'>;

const FS_REASONS: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'is not a directory',
  EACCES: 'cannot be read: permission denied',
};

/** Where the sessions and the cache are. For `--demo`, this generates the sessions. */
export async function findPlaces({ demo, projectsPath, cachePath }: EngineFlags): Promise<Places> {
  if (demo) {
    const scratch = mkdtempSync(join(tmpdir(), 'claudeye-demo-'));
    process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
    const projectsDir = join(scratch, 'projects');
    (await import('@claudeye/demo')).generateSessions(projectsDir);
    return { projectsDirs: [projectsDir], isProjectsDirOptional: false, cacheDir: join(scratch, 'cache') };
  }

  const cacheDir = resolve(cachePath ?? defaultCacheDir());
  const [primary = '', ...others] = projectsPath
    ? [readable(projectsPath)]
    : defaultProjectsDirs(process.env, homedir());
  if (existsSync(primary) && [primary, realpathSync(primary)].some((dir) => isWithin(dir, cacheDir))) {
    throw new UsageError(
      `--cache-path ${cacheDir} is inside the projects directory, where Claudeye never writes.`,
    );
  }
  return { projectsDirs: [primary, ...others], isProjectsDirOptional: !projectsPath, cacheDir };
}

function readable(path: string): string {
  const dir = resolve(path);
  try {
    readdirSync(dir);
    return dir;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(
      `The projects directory ${dir} ${FS_REASONS[code] ?? `cannot be read: ${message}`}.`,
    );
  }
}

function isWithin(dir: string, path: string): boolean {
  const way = relative(dir, path);
  return !isAbsolute(way) && way.split(/[\\/]/)[0] !== '..';
}
