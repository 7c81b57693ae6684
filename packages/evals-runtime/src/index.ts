export type * from './api.ts';
export * from './manifest.ts';
export { versionOf } from './pool/build-manifest.ts';
export type { Lane, Work } from './pool/lane.ts';
export { Runtime, type RuntimeOptions } from './pool/runtime.ts';
export { LoadError } from './pool/worker.ts';
export { Child, ChildExitError } from './process/child.ts';
export { serveParent } from './process/serve-parent.ts';
export { readForIndex } from './reading.ts';
export {
  hasReturned,
  type Inputs,
  type PinnedFiles,
  type Reading,
  type Returned,
  type Task,
  type TaskResult,
} from './task.ts';
