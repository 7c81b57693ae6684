import type { Engine } from '@claudeye/engine';
import { Hono } from 'hono';
import { listExport } from './list-export.ts';
import { transcriptDownload } from './transcript-download.ts';

/**
 * Files, served under `/download` behind the same access as the procedures.
 * A route may throw what a procedure may: a zod error or one of the engine's gets its status.
 */
export function downloads(engine: Engine): Hono {
  return new Hono().route('/', listExport(engine)).route('/', transcriptDownload(engine));
}
