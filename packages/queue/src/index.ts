export { Progress } from './progress.ts';
export { Queue } from './queue.ts';
export type * from './types.ts';
