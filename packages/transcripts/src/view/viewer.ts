import { basename, dirname } from 'node:path';
import type { Place, SessionFiles, Source } from '../types.ts';
import { asJson, cut, MESSAGE, WHOLE } from './body.ts';
import { matchesIn } from './find.ts';
import { describeFolded, injectedText } from './folded.ts';
import { imageAt } from './images.ts';
import { IndexShelf } from './index-shelf.ts';
import { OpenSession, type OpenSource } from './open-session.ts';
import { RowReader } from './rows.ts';
import type * as View from './types.ts';

/**
 * Serves transcripts for reading, a piece at a time. A source, row or line that does not exist gives null.
 * Every method throws `ContentChangedError` if a file is removed or cut short while it is being read.
 */
export class TranscriptViewer {
  readonly #shelf: IndexShelf;

  constructor(maxIndexBytes = 64 * 1024 * 1024) {
    this.#shelf = new IndexShelf(maxIndexBytes);
  }

  /** The rows from `cursor` on, or those around `line`. It reads the file no further than they lie. */
  async entries(
    files: SessionFiles,
    { source, line, cursor, limit }: View.Paging & { source: Source; line?: number | undefined },
  ): Promise<View.RowWindow | null> {
    const session = new OpenSession(files, this.#shelf);
    const open = await (line ? this.#atLine(session, { source, line }) : session.source(source));
    if (!open) return null;
    const { file, thread } = open;
    const isFound = line && line <= file.lineCount && thread.rows.length > 0;
    const found = isFound ? { source: open.source, index: thread.rowAt(line) } : null;
    const start = line ? Math.max(0, (found?.index ?? thread.rows.length) - (limit >> 1)) : cursor;
    await session.extend(file, () => thread.rows.length > start + limit);

    const reader = new RowReader(file, session.folder);
    const page = pageOf(thread.rows, { cursor: start, limit }, (row, index) => reader.read(row, index));
    return { ...page, isPartial: !file.isComplete, found };
  }

  /** One row with nothing cut. */
  async row(files: SessionFiles, address: View.RowAddress): Promise<View.Row | null> {
    const session = new OpenSession(files, this.#shelf);
    const { file, row } = await this.#atRow(session, address);
    return file && row ? new RowReader(file, session.folder, true).read(row, address.index) : null;
  }

  /** The lines that are folded under a row: the page at `cursor`, or the one that holds `line`. */
  async folded(
    files: SessionFiles,
    { line, cursor, limit, ...address }: View.RowAddress & View.Paging & { line?: number | undefined },
  ): Promise<View.FoldedPage | null> {
    const { file, row } = await this.#atRow(new OpenSession(files, this.#shelf), address);
    if (!file || !row) return null;
    const lines = row.folded ?? [];
    const start = line ? Math.floor(Math.max(0, lines.indexOf(line)) / limit) * limit : cursor;
    const page = pageOf(lines, { cursor: start, limit }, (line) =>
      describeFolded(line, file.read(line).entry),
    );
    return { ...page, cursor: start };
  }

  /** The file that holds a source. */
  async pathOf(files: SessionFiles, { source }: { source: Source }): Promise<string | null> {
    return (await new OpenSession(files, this.#shelf).source(source))?.file.path ?? null;
  }

  /** A line as it was written. */
  async line(files: SessionFiles, request: Place & { whole: boolean }): Promise<View.RawLine | null> {
    const read = await this.#read(files, request);
    if (!read) return null;
    const budget = request.whole ? WHOLE : MESSAGE;
    const text = read.entry && injectedText(read.entry);
    return {
      json: cut(read.entry ? asJson(read.entry) : { format: 'text', text: read.text() }, budget),
      text: text ? cut({ format: 'text', text }, budget) : null,
    };
  }

  async image(files: SessionFiles, request: Place & { position: number }): Promise<View.Image | null> {
    const entry = (await this.#read(files, request))?.entry;
    return (entry && imageAt(entry, request.position)) ?? null;
  }

  /** Reads every file to its end, once. */
  async outline(files: SessionFiles): Promise<View.ViewOutline> {
    const session = new OpenSession(files, this.#shelf);
    const opened: OpenSource[] = [];
    for await (const open of session.files()) {
      opened.push(open);
      for (const [source, thread] of open.file.inline) opened.push({ source, file: open.file, thread });
    }
    const runs = new Map(opened.flatMap(({ thread }) => [...thread.callIdByWorkflowRun]));
    return {
      sources: opened
        .filter(({ source, thread }) => source === 'session' || thread.rows.length > 0)
        .map(({ source, file, thread }) => ({
          source,
          total: thread.rows.length,
          // A workflow's agents lie in a folder that is named for the run.
          callId: runs.get(basename(dirname(file.path))) ?? null,
        })),
      calls: opened.flatMap(({ source, thread }) => thread.agentCalls.map((call) => ({ ...call, source }))),
    };
  }

  async find(files: SessionFiles, { query, limit }: { query: string; limit: number }): Promise<View.Matches> {
    const items: View.Match[] = [];
    for await (const { file, source } of new OpenSession(files, this.#shelf).files()) {
      for await (const match of matchesIn(file, source, query)) {
        if (items.length === limit) return { items, hasMore: true };
        items.push(match);
      }
    }
    return { items, hasMore: false };
  }

  /** In the main file a line belongs to whoever wrote it, whichever of that file's sources is named. */
  async #atLine(session: OpenSession, { source, line }: Place): Promise<OpenSource | undefined> {
    const open = await session.source(source);
    if (!open) return undefined;
    const { file } = open;
    await session.extend(file, () => file.lineCount >= line);
    if (file !== session.main.file || line > file.lineCount) return open;
    return session.inline(file.inlineSourceOf(line)) ?? session.main;
  }

  async #atRow(session: OpenSession, { source, index }: View.RowAddress) {
    const open = await session.source(source);
    if (open) await session.extend(open.file, () => open.thread.rows.length > index + 1);
    return { file: open?.file, row: open?.thread.rows[index] };
  }

  async #read(files: SessionFiles, place: Place) {
    const file = (await this.#atLine(new OpenSession(files, this.#shelf), place))?.file;
    return file && place.line <= file.lineCount ? file.read(place.line) : undefined;
  }
}

function pageOf<From, Item>(
  all: readonly From[],
  { cursor, limit }: View.Paging,
  toItem: (from: From, index: number) => Item,
): View.Page<Item> {
  return {
    items: all.slice(cursor, cursor + limit).map((from, offset) => toItem(from, cursor + offset)),
    total: all.length,
    nextCursor: cursor + limit < all.length ? cursor + limit : null,
  };
}
