import { z } from 'zod';
import { paging } from '../inputs.ts';
import { listQuery, selection, sessionFilter } from '../list-inputs.ts';
import { procedure } from '../trpc.ts';

const listPage = listQuery.extend(paging.shape);

/** The procedures of the `sessions` router that span sessions. */
export const sessionLists = {
  list: procedure
    .input(listPage.prefault({}))
    .query(({ ctx, input }) => ctx.engine.insights.sessions.list(input)),

  /** `list`, with the text to find required. */
  search: procedure
    .input(listPage.extend({ query: z.string() }))
    .query(({ ctx, input }) => ctx.engine.insights.sessions.list(input)),

  /** Headline figures of all the sessions that `list` would give. */
  totals: procedure
    .input(sessionFilter.prefault({}))
    .query(({ ctx, input }) => ctx.engine.insights.sessions.totals(input)),

  /** The choices of a filter bar, and the files that are ignored, by reason. */
  facets: procedure
    .input(selection.pick({ project: true }).prefault({}))
    .query(({ ctx, input }) => ctx.engine.insights.sessions.facets(input.project)),
};
