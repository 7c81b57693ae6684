export type * from './types.ts';
export { TranscriptViewer } from './viewer.ts';
