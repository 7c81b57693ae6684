import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Outputs } from '@claudeye/client';
import { Command } from './command.ts';
import type { Corpus } from './corpus.ts';
import { connect } from './server.ts';
import { until } from './timing.ts';

export const BIN = fileURLToPath(new URL('../../../bin/claudeye.js', import.meta.url));

export type Report = Pick<
  Outputs['results']['get'],
  'sessionId' | 'contentHash' | 'evalSummary' | 'enrichSummary'
>;

export const resultsOf = ({ evalSummary, enrichSummary }: Report) => [
  ...(evalSummary?.results ?? []),
  ...(enrichSummary?.results ?? []),
];

/** A scratch folder with a copy of the workload and an empty cache, in which the built product runs on a corpus. */
export class Workspace implements Disposable {
  readonly dir = mkdtempSync(join(tmpdir(), 'claudeye-bench-'));
  projectsDir: string;
  evalsFile = 'evals.mjs';
  /** All that its commands inherit, so that no setting of this machine shapes a figure. */
  readonly env: NodeJS.ProcessEnv = { PATH: process.env.PATH, HOME: this.dir };

  constructor(readonly corpus: Corpus) {
    this.projectsDir = corpus.dir;
    cpSync(new URL('../workload', import.meta.url), this.dir, { recursive: true });
  }

  /** Takes a copy of the corpus, which may then be written to. */
  withOwnProjects(): this {
    this.projectsDir = join(this.dir, 'projects');
    cpSync(this.corpus.dir, this.projectsDir, { recursive: true });
    return this;
  }

  node(...args: string[]): Command {
    return new Command(args, { cwd: this.dir, env: this.env });
  }

  launch(...args: string[]): Command {
    return this.#claudeye('--port', '0', '--no-open', ...args);
  }

  serve(...args: string[]) {
    return connect(this.launch(...args));
  }

  /** `claudeye run`, which must report on every session. */
  async run(args: string[] = [], onLaunch?: (command: Command) => void) {
    const command = this.#claudeye('run', '--format', 'jsonl', ...args);
    onLaunch?.(command);
    const { ms } = await command.exited;
    const reports: Report[] = command.stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
    assert.equal(reports.length, this.corpus.sessions.length, `Sessions are missing.\n${command.stderr}`);
    return { ms, reports };
  }

  /** `TOOL_LIMIT` belongs to an eval that reads only the stats, `ERROR_LIMIT` to one that reads the entries. */
  edit(limit: 'TOOL_LIMIT' | 'ERROR_LIMIT'): void {
    const file = join(this.dir, 'items.mjs');
    const value = new RegExp(`(?<=${limit} = )\\d+`);
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace(value, (digits) => String(Number(digits) + 1)),
    );
  }

  lines(log: string): string[] {
    const file = join(this.dir, log);
    return existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  }

  assertEachAlertedOnce(): void {
    assert.deepEqual(
      this.lines('alerts.log').sort(),
      this.corpus.sessions.map(({ sessionId }) => sessionId).sort(),
    );
  }

  /** From the command's launch. The log's size tells, at less cost to the measurement than reading it. */
  async msToLastAlert(command: Command): Promise<number> {
    const bytes = this.corpus.sessions.reduce((sum, { sessionId }) => sum + sessionId.length + 1, 0);
    const logged = () => statSync(join(this.dir, 'alerts.log'), { throwIfNoEntry: false })?.size ?? 0;
    await until('the last alert', () => command.assertRunning() ?? logged() >= bytes);
    const ms = Date.now() - command.launchedAt;
    this.assertEachAlertedOnce();
    return ms;
  }

  [Symbol.dispose](): void {
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 });
  }

  #claudeye(...args: string[]): Command {
    return this.node(
      BIN,
      ...args,
      '--evals',
      this.evalsFile,
      '-p',
      this.projectsDir,
      '--cache-path',
      'cache',
    );
  }
}
