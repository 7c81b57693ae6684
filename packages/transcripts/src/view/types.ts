import type { Place, Source, ToolCall } from '../types.ts';

/** A text, and how to show it. */
export interface Body {
  /** A `diff` is in unified form. Each line of `todos` starts with `[x] `, `[>] ` or `[ ] `. */
  readonly format: 'text' | 'markdown' | 'code' | 'diff' | 'todos';
  /** A language's name or a file's extension. */
  readonly language?: string;
  readonly text: string;
  /** How many characters were cut from the end. */
  readonly omitted: number;
}

/** The images on one line, each of which is fetched by its position there. */
export interface Images {
  readonly line: number;
  readonly positions: readonly number[];
}

export type EventKind =
  'compaction' | 'summary' | 'interrupt' | 'api-error' | 'retry' | 'report' | 'output' | 'notice';

export interface ToolContent {
  readonly kind: 'tool';
  readonly name: string;
  readonly category: 'shell' | 'read' | 'edit' | 'search' | 'web' | 'agent' | 'plan' | 'other';
  /** What it was called on, in one line. */
  readonly summary: string;
  /** The model's own words for the call. */
  readonly caption: string | null;
  readonly input: Body | null;
  readonly output: Body | null;
  readonly images: Images | null;
  readonly changes: { readonly added: number; readonly removed: number } | null;
  readonly status: ToolCall['status'];
  readonly durationMs: number | null;
  readonly resultLine: number | null;
}

export type RowContent =
  | {
      readonly kind: 'prompt';
      readonly body: Body;
      readonly images: Images | null;
      readonly isCommand: boolean;
      /** Typed while the model was at work. */
      readonly isMidTurn: boolean;
      /** After a rewind, the line of the prompt that this one takes the place of. */
      readonly replacesLine: number | null;
    }
  | { readonly kind: 'reply' | 'thinking'; readonly body: Body }
  | ToolContent
  | { readonly kind: 'event'; readonly event: EventKind; readonly title: string; readonly body: Body | null }
  | { readonly kind: 'unknown'; readonly title: string; readonly body: Body }
  /** Holds the folded lines that come before anything else. */
  | { readonly kind: 'preamble' };

/** One thing to show: a message, a call with its result, an event. */
export type Row = RowContent & {
  /** Its position among its source's rows, from 0. Appending to a file moves no row. */
  readonly index: number;
  readonly line: number;
  /** Epoch milliseconds. */
  readonly time: number | null;
  /** How many lines of injected context and bookkeeping follow it. */
  readonly foldedCount: number;
  /** Some of them say something, to the model or the person. */
  readonly hasFoldedText: boolean;
};

export interface Page<Item> {
  readonly items: Item[];
  readonly total: number;
  readonly nextCursor: number | null;
}

export interface Paging {
  readonly cursor: number;
  readonly limit: number;
}

export interface RowWindow extends Page<Row> {
  /** The rest of the file is unread: `total` will grow, and a pending call may yet have a result. */
  readonly isPartial: boolean;
  /** The row that shows the line asked for. Null if none was, or if the file has no such line. */
  readonly found: RowAddress | null;
}

export interface RowAddress {
  readonly source: Source;
  readonly index: number;
}

/** How a session's rows hang together. */
export interface ViewOutline {
  /** The main thread, then every agent that has rows. `callId` names the workflow call behind an agent. */
  readonly sources: { readonly source: Source; readonly total: number; readonly callId: string | null }[];
  /** The calls that can start an agent. */
  readonly calls: (RowAddress & { readonly id: string })[];
}

export interface FoldedLine {
  readonly line: number;
  readonly label: string;
  readonly preview: string;
}

export interface FoldedPage extends Page<FoldedLine> {
  /** Where this page starts. */
  readonly cursor: number;
}

export interface RawLine {
  readonly json: Body;
  /** What an injected line tells the model, when that is plain text. */
  readonly text: Body | null;
}

export interface Image {
  readonly mediaType: string;
  /** Base64. */
  readonly data: string;
}

export interface Match extends Place {
  readonly label: string;
  readonly excerpt: string;
}

export interface Matches {
  /** At most one for each line: the main file's, then each agent's. */
  readonly items: Match[];
  /** More lines match than were asked for. */
  readonly hasMore: boolean;
}
