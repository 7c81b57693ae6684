import { Readable } from 'node:stream';
import type { Engine, SessionListItem } from '@claudeye/engine';
import { stringify } from 'csv-stringify/sync';
import { Hono } from 'hono';
import { listQuery } from './list-inputs.ts';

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

/** `sessions.csv` and `sessions.jsonl`, which take the filters of `sessions.list` as query parameters. */
export function listExport(engine: Engine): Hono {
  const app = new Hono();
  for (const [extension, { type, lines }] of Object.entries(FORMATS)) {
    app.get(`/sessions.${extension}`, (c) => {
      const list = engine.insights.sessions.all(listQuery.parse(c.req.query()));
      return c.body(Readable.toWeb(Readable.from(blocks(lines(list)))), 200, {
        'Content-Type': type,
        'Content-Disposition': `attachment; filename="sessions.${extension}"`,
      });
    });
  }
  return app;
}
