import { Readable } from 'node:stream';
import type { Engine, SessionListItem } from '@claudeye/engine';
import { stringify } from 'csv-stringify/sync';
import { Hono } from 'hono';
import { z } from 'zod';
import { listQuery, viewChoice } from './list-inputs.ts';

interface SessionList {
  evals: readonly string[];
  items: Iterable<SessionListItem>;
}

const iso = (time: number | null) => (time === null ? null : new Date(time).toISOString());

const COLUMNS: Record<string, (item: SessionListItem) => string | number | null | undefined> = {
  projectName: (item) => item.projectName,
  sessionId: (item) => item.sessionId,
  title: (item) => item.title,
  state: (item) => item.state,
  cwd: (item) => item.cwd,
  gitBranch: (item) => item.gitBranch,
  model: (item) => item.model,
  version: (item) => item.version,
  startedAt: (item) => iso(item.startedAt),
  endedAt: (item) => iso(item.endedAt),
  turnCount: (item) => item.turnCount,
  toolCallCount: (item) => item.toolCallCount,
  costUsd: (item) => item.costUsd,
  verdict: (item) => item.verdict,
  failure: (item) => item.failure?.message,
};

function* csvLines({ evals, items }: SessionList) {
  const options = { escape_formulas: true, quoted_match: /\r/ };
  // Without the byte order mark, Excel reads the file as Latin-1.
  yield stringify([[...Object.keys(COLUMNS), ...evals.map((name) => `eval:${name}`)]], {
    ...options,
    bom: true,
  });
  for (const item of items) {
    const cells = Object.values(COLUMNS).map((read) => read(item));
    yield stringify([[...cells, ...item.verdicts.map(({ outcome }) => outcome)]], options);
  }
}

function* jsonLines({ items }: SessionList) {
  for (const item of items) yield `${JSON.stringify(item)}\n`;
}

const FORMATS = {
  csv: { type: 'text/csv; charset=utf-8', lines: csvLines },
  jsonl: { type: 'application/jsonl; charset=utf-8', lines: jsonLines },
};

const BLOCK_CHARACTERS = 32_000;

/** Lines in blocks, with a turn of the event loop between them for other requests. */
async function* blocks(lines: Iterable<string>) {
  let block = '';
  for (const line of lines) {
    block += line;
    if (block.length < BLOCK_CHARACTERS) continue;
    yield Buffer.from(block);
    block = '';
    await new Promise(setImmediate);
  }
  yield Buffer.from(block);
}

const jsonText = z.string().transform((text, context) => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue('Expected JSON');
  }
});

const viewParameters = viewChoice.extend({ filters: jsonText.pipe(viewChoice.shape.filters).optional() });

/** `sessions.*` takes the input of `sessions.list` as query parameters, and `view.*` that of `views.query`. */
export function listExport(engine: Engine): Hono {
  const lists: Record<string, (parameters: unknown) => SessionList> = {
    sessions: (parameters) => engine.insights.sessions.all(listQuery.parse(parameters)),
    view: (parameters) => engine.views.all(viewParameters.parse(parameters)),
  };
  const app = new Hono();
  for (const [name, read] of Object.entries(lists)) {
    for (const [extension, { type, lines }] of Object.entries(FORMATS)) {
      app.get(`/${name}.${extension}`, (c) => {
        const body = Readable.toWeb(Readable.from(blocks(lines(read(c.req.query())))));
        return c.body(body as ReadableStream, 200, {
          'Content-Type': type,
          'Content-Disposition': `attachment; filename="${name}.${extension}"`,
        });
      });
    }
  }
  return app;
}
