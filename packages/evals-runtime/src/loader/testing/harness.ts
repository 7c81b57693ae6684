// Stands in for a worker: loads an evals file, then calls or reads what it registered.
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { shiftClock } from '../../fingerprint/shift-clock.ts';
import { EvalsLoadError, loadEvalsFile, type Snapshot, userStack } from '../load.ts';

export interface Request {
  file: string;
  snapshot?: Snapshot;
  task: 'call' | 'read' | 'probe';
}

const { file, snapshot: given, task }: Request = JSON.parse(await text(process.stdin));
const distDir = import.meta.dirname;

async function answer() {
  if (task === 'probe') shiftClock();
  const snapshot = structuredClone(await loadEvalsFile(file, { distDir, snapshot: given }));
  const { roots }: { roots: Map<string, unknown[]> } = await import(join(distDir, 'index.js'));
  if (task !== 'call') {
    const { readCode } = await import('../../fingerprint/read-code.ts');
    return {
      snapshot,
      names: [...roots.keys()],
      reading: readCode([...roots.values()], { snapshot, distDir }),
    };
  }
  const results: Record<string, unknown> = {};
  for (const [name, [fn]] of roots) {
    try {
      results[name] = typeof fn === 'function' ? await fn() : fn;
    } catch (error) {
      results[name] = userStack(error);
    }
  }
  return { snapshot, results };
}

const reply = await answer().catch((error: unknown) => {
  if (error instanceof EvalsLoadError) return { error: error.message, files: error.files };
  throw error;
});
process.stdout.write(JSON.stringify(reply), () => process.exit());
