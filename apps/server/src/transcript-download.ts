import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import type { Engine } from '@claudeye/engine';
import { Hono } from 'hono';
import { sessionRef, source } from './inputs.ts';

const query = sessionRef.extend({ source: source.default('session') });

/** A session's id can be any text, and this goes into a header and then onto someone's disk. */
const safeName = (path: string) => basename(path).replace(/^\.|[^\w.-]/g, '_');

/** `transcript?projectName=&sessionId=`: the file of a session, or of its `source`, byte for byte. */
export function transcriptDownload(engine: Engine): Hono {
  return new Hono().get('/transcript', async (c) => {
    const path = await engine.transcripts.read('pathOf', query.parse(c.req.query()));
    const headers = {
      'Content-Type': 'application/jsonl',
      'Content-Disposition': `attachment; filename="${safeName(path)}"`,
    };
    // Nothing reads the body of an answer to HEAD, so nothing would close its file.
    if (c.req.raw.method === 'HEAD') return c.body(null, 200, headers);
    const file = await open(path);
    return c.body(Readable.toWeb(file.createReadStream()) as ReadableStream, 200, headers);
  });
}
