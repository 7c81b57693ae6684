import { join, resolve } from 'node:path';

/** Where Claude Code keeps transcripts, the primary place first. Any of them may not exist. */
export function defaultProjectsDirs(env: Record<string, string | undefined>, homeDir: string): string[] {
  if (env.CLAUDE_CONFIG_DIR) return [resolve(env.CLAUDE_CONFIG_DIR, 'projects')];
  const xdgConfig = env.XDG_CONFIG_HOME || join(homeDir, '.config');
  return [join(homeDir, '.claude', 'projects'), join(xdgConfig, 'claude', 'projects')];
}
