export type * from './api.ts';
export * from './manifest.ts';
