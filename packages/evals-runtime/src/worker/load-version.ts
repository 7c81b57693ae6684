import { setImmediate as nextTurn } from 'node:timers/promises';
import { outlineOf, type Registry } from '../app/registry.ts';
import { shiftClock } from '../fingerprint/shift-clock.ts';
import { EvalsLoadError, loadEvalsFile } from '../loader/load.ts';
import { userStack } from '../loader/user-stack.ts';
import type { Loaded, LoadRequest } from '../task.ts';
import { Attempt } from './attempt.ts';
import { muteConsole } from './console.ts';
import { shortTimersOf } from './strays.ts';

/** Loads the evals file into this process and describes what it registered. Throws an `EvalsLoadError`. */
export async function loadVersion(
  registry: Registry,
  request: LoadRequest,
  distDir: string,
): Promise<Loaded> {
  const { file } = request;
  registry.isHosted = true;
  if (request.isProbe) shiftClock();

  let snapshot: Loaded['snapshot'] | undefined;
  let loadError: unknown;
  const attempt = new Attempt();
  muteConsole(request.isQuiet ?? false);
  await attempt.run(async () => {
    snapshot = await loadEvalsFile(file, { distDir, snapshot: request.snapshot }).catch((error) => {
      loadError = error;
      throw error;
    });
    await Promise.all(registry.plugins);
    return { outcome: 'done' };
  });
  await shortTimersOf(attempt);
  await nextTurn();
  attempt.isReported = true;
  muteConsole(false);

  if (loadError) throw loadError;
  const files = snapshot ? Object.keys(snapshot.modules) : [file];
  if (!snapshot || attempt.result?.outcome === 'error') {
    const { message = '', detail = '' } = attempt.result?.outcome === 'error' ? attempt.result : {};
    throw new EvalsLoadError({ file, line: 1, ...placeOf(detail), message }, files, undefined);
  }
  if (!registry.hasApp)
    throw new EvalsLoadError({ file, line: 1, message: 'It never calls createApp().' }, files, undefined);

  const outline = outlineOf(registry);
  const declared = [...outline.items, ...outline.alerts, outline.queueCondition, outline.cacheInvalidation];
  for (const spec of declared) {
    if (spec) Object.assign(spec, { declaredAt: framesOf(spec.declaredAt) });
  }
  if (!request.readsCode) return { outline, snapshot };

  const { readCode } = await import('../fingerprint/read-code.ts');
  const roots: unknown[][] = [...registry.items.values()].map(({ fn, condition, version, spec }) => {
    return [fn, condition, registry.condition, spec.scope, spec.subagentType, version];
  });
  const reading = readCode([...roots, [registry.queueCondition?.fn]], { snapshot, distDir });
  return { outline, snapshot, reading };
}

const framesOf = (stack: string) => (userStack({ stack }) ?? '').split('\n').slice(1).join('\n');

/** The first frame in an error's stored detail. */
function placeOf(detail: string) {
  const [, file, line] = /\n\s+at (?:.*? \()?(.+?):(\d+):\d+/.exec(detail && JSON.parse(detail).stack) ?? [];
  return file ? { file, line: Number(line) } : undefined;
}
