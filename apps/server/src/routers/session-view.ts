import { z } from 'zod';
import { paging, sessionRef, source } from '../inputs.ts';
import { procedure } from '../trpc.ts';

const line = z.int().min(1);
const inSource = sessionRef.extend({ source: source.default('session') });
const atRow = inSource.extend({ index: z.int().min(0) });
const atLine = inSource.extend({ line });
const window = { ...paging.shape, limit: z.int().min(1).max(200).default(50), line: line.optional() };

/** One session's transcript, a piece at a time. */
export const sessionView = {
  /** The rows of one source from `cursor` on, or around `line`. Long texts in them are cut. */
  entries: procedure
    .input(inSource.extend(window))
    .query(({ ctx, input }) => ctx.engine.transcripts.read('entries', input)),

  /** How many rows each source has, and which calls can have started an agent. */
  outline: procedure
    .input(sessionRef)
    .query(({ ctx, input }) => ctx.engine.transcripts.read('outline', input)),

  /** One row with nothing cut. */
  row: procedure.input(atRow).query(({ ctx, input }) => ctx.engine.transcripts.read('row', input)),

  /** The lines that are folded under a row, from `cursor` on or on the page that holds `line`. */
  folded: procedure
    .input(atRow.extend(window))
    .query(({ ctx, input }) => ctx.engine.transcripts.read('folded', input)),

  /** One line as it was written. */
  line: procedure
    .input(atLine.extend({ whole: z.boolean().default(false) }))
    .query(({ ctx, input }) => ctx.engine.transcripts.read('line', input)),

  image: procedure
    .input(atLine.extend({ position: z.int().min(0).default(0) }))
    .query(({ ctx, input }) => ctx.engine.transcripts.read('image', input)),

  /** The lines of any source whose text holds `query`, in any case. */
  find: procedure
    .input(
      sessionRef.extend({ query: z.string().min(1).max(200), limit: z.int().min(1).max(1000).default(200) }),
    )
    .query(({ ctx, input }) => ctx.engine.transcripts.read('find', input)),
};
