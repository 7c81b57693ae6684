export type { Item, Suite } from './suite.ts';
