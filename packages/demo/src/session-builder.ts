import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LineWriter } from './line-writer.ts';
import { ThreadBuilder } from './thread-builder.ts';

export interface SessionOptions {
  /** Defaults to the folder name that Claude Code makes of `cwd`. */
  projectName?: string;
  /** The default is fixed, so sessions that share a project each need their own. */
  sessionId?: string;
  cwd?: string;
  startedAt?: Date | string | number;
  model?: string;
  /** The version of Claude Code. */
  version?: string;
  gitBranch?: string;
}

export interface WrittenSession {
  projectName: string;
  sessionId: string;
  /** The main transcript. */
  path: string;
}

/**
 * Builds one session as Claude Code would write it. The same calls always give the same bytes.
 *
 * @example
 * new SessionBuilder().prompt('Run the tests').tool('Bash', { command: 'npm test' }, 'ok').write(dir);
 */
export class SessionBuilder extends ThreadBuilder {
  readonly projectName: string;
  readonly sessionId: string;
  readonly #written = new Set<string>();

  constructor({
    cwd = '/home/dev/app',
    projectName = cwd.replace(/[^A-Za-z0-9]/g, '-'),
    sessionId = '00000000-0000-4000-a000-000000000001',
    startedAt = '2026-06-01T09:00:00Z',
    model = 'claude-sonnet-4-6',
    version = '2.1.200',
    gitBranch = 'main',
  }: SessionOptions = {}) {
    const envelope = { isSidechain: false, entrypoint: 'cli', cwd, sessionId, version, gitBranch };
    super(new LineWriter({ model, envelope, clock: { now: new Date(startedAt).getTime() } }), []);
    this.projectName = projectName;
    this.sessionId = sessionId;
  }

  /** About how many bytes the session's files hold, or will. */
  get size(): number {
    return this.agents.reduce((size, agent) => size + agent.lines.size, this.lines.size);
  }

  title(aiTitle: string): this {
    return this.raw({ type: 'ai-title', aiTitle, sessionId: this.sessionId });
  }

  /** The first call replaces the session's files. Later calls append what is new, as in a live session. */
  write(projectsDir: string): WrittenSession {
    const { projectName, sessionId } = this;
    const stem = join(projectsDir, projectName, sessionId);
    for (const { agentId, lines, meta } of this.agents) {
      const agentStem = join(stem, 'subagents', `agent-${agentId}`);
      if (!this.#written.has(`${agentStem}.jsonl`))
        this.#append(`${agentStem}.meta.json`, JSON.stringify(meta));
      this.#append(`${agentStem}.jsonl`, lines.take());
    }
    this.#append(`${stem}.jsonl`, this.lines.take());
    return { projectName, sessionId, path: `${stem}.jsonl` };
  }

  #append(path: string, text: string): void {
    const exists = this.#written.has(path);
    if (exists && text === '') return;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: exists ? 'a' : 'w' });
    this.#written.add(path);
  }
}
