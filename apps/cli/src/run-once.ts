import { setFlagsFromString } from 'node:v8';
import type { Engine } from '@claudeye/engine';
import { exit, onStopSignal, STOP_GRACE_MS } from './exit.ts';
import type { EngineFlags } from './flags.ts';
import { openEngine, printProblems } from './open-engine.ts';

/** For requests that an alert started without awaiting them. */
const ALERT_GRACE_MS = 5000;
const INTERRUPTED = 130;

/** Opens the engine with no server, does `work`, and exits with the code that it returns. */
export async function runOnce(flags: EngineFlags, work: (engine: Engine) => Promise<number>): Promise<void> {
  let engine: Engine | undefined;
  const stopping = onStopSignal(async () => engine?.close(STOP_GRACE_MS), INTERRUPTED);
  engine = await openEngine(flags, 'stderr');
  // What this process allocates lives until its commit, so a larger young generation only adds 30 MB.
  setFlagsFromString('--semi-space-growth-factor=1');
  // A cache that fails ends the run, which then says so itself.
  printProblems(engine, (kind) => kind !== 'cache');
  try {
    const code = await work(engine);
    await engine.close(ALERT_GRACE_MS);
    await exit(code);
  } catch (error) {
    if (stopping.aborted) return;
    await engine.close(STOP_GRACE_MS);
    throw error;
  }
}

/** Undefined unless there is a terminal to draw it on. */
export const startProgressBar = async (engine: Engine) =>
  process.stderr.isTTY ? (await import('./progress-bar.ts')).showProgress(engine) : undefined;
