import { join, resolve } from 'node:path';
import type { Engine } from '@claudeye/engine';
import { Runtime } from '@claudeye/evals-runtime/runtime';
import { spareTheCompiler } from '@claudeye/evals-runtime/spare-the-compiler';
import type { EngineFlags, RuntimeFlags } from './flags.ts';
import { findPlaces } from './places.ts';
import { printError, printWarning } from './terminal.ts';

/** The bundles lie side by side, this one among them. */
export const distDir = import.meta.dirname;

/** Where what the user's code prints goes. */
type Output = 'inherit' | 'stderr';

export const loadRuntime = (flags: RuntimeFlags & { itemTimeout: number }, stdout: Output) =>
  Runtime.load({
    file: flags.evals ? resolve(flags.evals) : join(distDir, 'built-in-evals.js'),
    distDir,
    stdout,
    concurrency: flags.queueConcurrency,
    itemTimeoutMs: flags.itemTimeout * 1000,
  });

/** Only this loads BullMQ and its Redis client. */
const connectRemote = async (url: string) =>
  (await import('@claudeye/remote/dispatcher')).connectDispatcher(url);

export async function openEngine(
  flags: EngineFlags & { alerts?: boolean; redis?: string },
  stdout: Output,
): Promise<Engine> {
  // The evals file loads in other processes while this one loads the engine.
  const [runtime, places, { createEngine }, remote] = await Promise.all([
    loadRuntime(flags, stdout),
    findPlaces(flags),
    import('@claudeye/engine'),
    flags.redis ? connectRemote(flags.redis) : undefined,
  ]);
  spareTheCompiler();
  const engine = createEngine(runtime, {
    ...places,
    remote,
    suiteName: flags.evals ? undefined : 'built-in checks',
    maxSessionMb: flags.maxSessionMb,
    historyTtlMs: flags.queueHistoryTtl * 1000,
    sendsAlerts: flags.alerts ?? true,
  });
  engine.events.on('alertFailed', ({ alert, session, message }) =>
    printWarning(`The alert ${alert} failed for ${session.projectName}/${session.sessionId}: ${message}`),
  );
  return engine;
}

export function printProblems(engine: Pick<Engine, 'events'>, isShown = (_kind: string) => true): void {
  engine.events.on('problem', ({ kind, message }) => {
    if (kind === 'evals-file') printError(`${message} (The last good version keeps running.)`);
    else if (isShown(kind)) printWarning(message);
  });
}
