import { resolve } from 'node:path';
import { clearCaches } from '@claudeye/engine';
import { defaultCacheDir, type EngineFlags } from '../flags.ts';
import { counted, plain } from '../terminal.ts';

export function clearCache({ cachePath }: EngineFlags): void {
  const cacheDir = resolve(cachePath ?? defaultCacheDir());
  const { results, sessions } = clearCaches(cacheDir);
  console.log(
    `Cleared ${counted(results, 'result')} and ${counted(sessions, 'session')} from ${plain(cacheDir)}.`,
  );
}
