import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { processRegistry } from '../app/registry.ts';
import { serveParent } from '../process/serve-parent.ts';
import { spareTheCompiler } from '../process/spare-the-compiler.ts';
import type { WorkerApi, WorkerEvents } from '../task.ts';
import { BatchRunner } from './batch-runner.ts';
import { guardConsole } from './console.ts';
import { loadVersion } from './load-version.ts';
import { createPerformer } from './perform.ts';
import { catchStrays } from './strays.ts';
import { TranscriptShelf } from './transcript-shelf.ts';

const distDir = dirname(fileURLToPath(import.meta.url));
const shelf = new TranscriptShelf();
let runner: BatchRunner | undefined;

const parent = serveParent<WorkerEvents>({
  async load(request) {
    const registry = processRegistry();
    const loaded = await loadVersion(registry, request, distDir);
    spareTheCompiler();
    runner = new BatchRunner(createPerformer(registry), shelf, {
      progress: parent.progress.asEvent,
      retire: parent.retire.asEvent,
    });
    return loaded;
  },
  index: (sessions) => shelf.index(sessions),
  run: async (batch) => (await runner?.run(batch)) ?? [],
  abort: (id) => runner?.abort(id),
  leave: () => process.channel?.unref(),
} satisfies WorkerApi);

catchStrays();
guardConsole();
