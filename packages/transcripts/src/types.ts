/** Where a line came from: the main thread, or one subagent. */
export type Source = 'session' | `agent-${string}`;

/** A place in a transcript. Lines count from 1 in the file that holds them, blank and broken ones too. */
export interface Place {
  readonly source: Source;
  readonly line: number;
}

/** A place that a verdict rests on, with a short quotation of what stands there. */
export interface Evidence extends Place {
  readonly excerpt: string;
}

/** One block of a message: `text`, `thinking`, `tool_use`, `tool_result`, `image` and so on. */
export interface ContentBlock {
  readonly type: string;
  readonly text?: string;
  readonly [field: string]: unknown;
}

/** One line of a transcript as it was written. Its format is Claude Code's own, and changes. */
export interface Entry {
  readonly _source: Source;
  readonly _line: number;
  readonly type?: string;
  readonly uuid?: string;
  readonly timestamp?: string;
  readonly message?: {
    readonly id?: string;
    readonly role?: string;
    readonly model?: string;
    readonly content?: string | readonly ContentBlock[];
    readonly [field: string]: unknown;
  };
  readonly [field: string]: unknown;
}

export interface Stats {
  /** Things the person typed on the main thread: prompts, slash commands and `!` commands. */
  userCount: number;
  /** Those of them that a model response follows before the next one. */
  turnCount: number;
  /** Distinct model responses, subagents' included. */
  assistantCount: number;
  /** Distinct `Task` or `Agent` calls. */
  subagentCount: number;
  /** All other distinct tool calls, subagents' included. */
  toolCallCount: number;
  /** Earliest to latest timestamp, as `42ms`, `3.2s`, `5m 12s` or `2h 15m`. */
  duration: string;
  /** Distinct models, first seen first. */
  models: string[];
}

/** Tokens of the whole session, with each response counted once. */
export interface Usage {
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly cacheReadTokens: number;
  readonly cacheWriteTokens: number;
  /** An estimate at list prices, or null when a model has no known price. */
  readonly costUsd: number | null;
  /** Some response never got its final count, so output tokens and cost are at least this much. */
  readonly isLowerBound: boolean;
}

/** A tool call with its result. Its place is that of the call. */
export interface ToolCall extends Place {
  readonly id: string;
  readonly name: string;
  readonly input: Readonly<Record<string, unknown>>;
  /** The result's text; empty while the call is pending. */
  readonly output: string;
  /** `rejected`: the user, a permission rule or a hook stopped it. `pending`: it has no result. */
  readonly status: 'ok' | 'error' | 'rejected' | 'pending';
  readonly durationMs: number | null;
  readonly resultLine: number | null;
}

/** Something the person typed and all that the model did about it. Its place is that of the prompt. */
export interface Turn extends Place {
  readonly prompt: string;
  /** The last text that the model wrote in this turn; empty if it wrote none. */
  readonly reply: string;
  readonly replyLine: number | null;
  /** The main thread's calls. */
  readonly toolCalls: readonly ToolCall[];
  readonly interrupted: boolean;
}

/** An agent that a tool call or a workflow started. Its place is its first line. */
export interface Subagent extends Place {
  readonly type: string | null;
  readonly description: string | null;
  /** Its answer, or null if it gave none. */
  readonly result: string | null;
  /** The id of the call that started it, when that is known. */
  readonly toolCallId: string | null;
}

/** The part of a session that is known without opening its transcript. */
export interface SessionFacts {
  readonly title: string;
  readonly cwd: string | null;
  readonly gitBranch: string | null;
  /** The version of Claude Code. */
  readonly version: string | null;
  /** ISO 8601; null when no entry has a time. */
  readonly startedAt: string | null;
  readonly endedAt: string | null;
  readonly durationMs: number;
  /** The main thread's most used model. */
  readonly model: string | null;
  /** The last text that the model wrote on the main thread; empty if it wrote none. */
  readonly finalMessage: string;
  readonly usage: Usage;
  readonly interruptCount: number;
  readonly rejectionCount: number;
  readonly compactionCount: number;
}

export interface SessionLists {
  /** Every prompt, answered or not, and every command that set the model to work. */
  readonly turns: Turn[];
  /** Every distinct call, in the order of `entries`: the main thread's, then each subagent's. */
  readonly toolCalls: ToolCall[];
  readonly subagents: Subagent[];
}

/** A transcript, understood. */
export interface Session extends SessionFacts, SessionLists {}

export interface SessionRef {
  readonly projectName: string;
  readonly sessionId: string;
}

/** A session's files, each up to a fixed length, so that later appends stay unseen. */
export interface SessionFiles extends SessionRef {
  /** The project's folder. */
  readonly dir: string;
  /** The main transcript first. Names are relative to `dir`, with forward slashes. */
  readonly files: readonly { readonly name: string; readonly size: number }[];
}

/** A session as a scan sees it, without reading it. */
export interface FoundSession extends SessionFiles {
  /** Differs whenever the files may have changed. Empty when they changed too recently to tell. */
  readonly stamp: string;
  readonly bytes: number;
  /** The latest write to any of its files, in epoch milliseconds. */
  readonly modifiedAt: number;
}

/** A file that looks like a transcript but belongs to no session. Its name is relative to the project's folder. */
export interface IgnoredFile {
  readonly name: string;
  readonly reason: string;
  /** Set when this is a session that is there and cannot be looked at, which is not the same as gone. */
  readonly unreadableSessionId?: string;
}

export interface ProjectScan {
  sessions: FoundSession[];
  ignored: IgnoredFile[];
}

/** What is stored about a session, so that planning and listing open no file. */
export interface SessionSummary {
  readonly stats: Stats;
  readonly facts: SessionFacts;
  readonly subagents: readonly Omit<Subagent, 'result'>[];
  /** Lines that were not JSON objects, an unfinished last one aside. */
  readonly skippedLines: number;
}

/** A session's files, read and understood. Everything in it is frozen. */
export interface Transcript {
  readonly contentHash: string;
  /** Why these files are not a session, if they are not. */
  readonly ignoredReason: string | null;
  readonly entries: readonly Entry[];
  readonly summary: SessionSummary;
  /** Built on the first call. */
  lists(): SessionLists;
}
