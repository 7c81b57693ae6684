import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** A running Node script. */
export class Command implements AsyncDisposable {
  readonly launchedAt = Date.now();
  readonly child;
  readonly exited: Promise<{ code: number | null; ms: number }>;
  stdout = '';
  stderr = '';

  constructor(args: string[], options: { cwd: string; env: NodeJS.ProcessEnv }) {
    this.child = spawn(process.execPath, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const name of ['stdout', 'stderr'] as const) {
      this.child[name].setEncoding('utf8').on('data', (text) => {
        this[name] += text;
      });
    }
    this.exited = once(this.child, 'close').then(([code]) => ({ code, ms: Date.now() - this.launchedAt }));
  }

  get pid(): number {
    return this.child.pid ?? Number.NaN;
  }

  assertRunning(): void {
    if ((this.child.exitCode ?? this.child.signalCode) !== null)
      throw new Error(`It has ended:\n${this.stderr}`);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.child.kill('SIGINT');
    await this.exited;
  }
}
