import { z } from 'zod';

/** Epoch milliseconds, an ISO time, or a date, which is read in the server's time zone. */
function instant(ofDate: 'start' | 'end') {
  const fromDate = (date: string) => new Date(`${date}T${ofDate === 'start' ? '00' : '24'}:00`).getTime();
  return z.union(
    [
      z.number(),
      z
        .string()
        .regex(/^\d{9,}$/)
        .transform(Number),
      z.iso.date().transform(fromDate),
      z.iso.datetime({ offset: true, local: true }).transform(Date.parse),
    ],
    'Expected a date such as 2026-03-01, an ISO time or epoch milliseconds',
  );
}

export const startTime = instant('start');

export const selection = z.object({
  project: z.string().optional(),
  since: startTime.optional(),
  /** A date includes that day. */
  until: instant('end').optional(),
  model: z.string().optional(),
  branch: z.string().optional(),
});

export const sessionFilter = selection.extend({
  eval: z.string().optional(),
  verdict: z.enum(['pass', 'fail', 'skipped', 'error', 'ungraded']).optional(),
  query: z.string().optional(),
});

export const listQuery = sessionFilter.extend({
  sort: z.enum(['newest', 'oldest', 'worst', 'dearest']).default('newest'),
});

const filterSetting = z.object({
  name: z.string(),
  is: z.boolean().optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  oneOf: z.array(z.string()).optional(),
});

export const viewChoice = z.object({
  view: z.string().default('default'),
  filters: z.array(filterSetting).max(100).optional(),
});
