import type { Insights } from './insights/insights.ts';

export { NotFoundError } from './errors.ts';
export type { SessionListItem } from './insights/list-items.ts';
export type { Item, Suite } from './suite.ts';

export interface Engine {
  readonly insights: Insights;
}
export { DIMENSIONS } from './insights/compare.ts';
