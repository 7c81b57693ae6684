import type { Format } from './format.ts';

export const format: Format = { session: (report) => `${JSON.stringify(report)}\n` };
