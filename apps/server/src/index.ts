export type { SessionChanges } from './live/change-set.ts';
export type { AppRouter } from './router.ts';
export { type RunningServer, type ServerOptions, startServer } from './server.ts';
export { StartError } from './start-error.ts';
