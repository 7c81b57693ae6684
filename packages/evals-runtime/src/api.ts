import type {
  Entry,
  Evidence,
  Session,
  Source,
  Stats,
  Subagent,
  ToolCall,
  Turn,
} from '@claudeye/transcripts';

export type {
  ContentBlock,
  Entry,
  Evidence,
  Place,
  Session,
  Source,
  Stats,
  Subagent,
  ToolCall,
  Turn,
  Usage,
} from '@claudeye/transcripts';

export type MaybePromise<T> = T | Promise<T>;

/** What every eval, enrichment, action, filter and condition is told about a session. */
export interface EvalContext {
  /** The name of the project's folder. */
  projectName: string;
  /** The transcript's file name, without `.jsonl`. */
  sessionId: string;
  /** Every raw line, main file first. The array is yours; the objects in it are frozen. */
  entries: Entry[];
  /** `'session'`, or in subagent scope the `_source` of that agent's entries. */
  source: Source;
  stats: Stats;
  /** The transcript, already understood: turns, tool calls, subagents and usage. */
  session: Session;
  /** Aborts on a time-out, a cancel or a shutdown. */
  signal: AbortSignal;
  /** Set in subagent scope. */
  subagentType?: string;
  /** Set in subagent scope. */
  subagentDescription?: string;
  /** Set in subagent scope. */
  parentSessionId?: string;
}

/** A place in the transcript. Give a `{ source, line, excerpt }` of your own to choose the quotation. */
export type EvidenceInput = Turn | ToolCall | Subagent | Entry | Evidence;

/** What an eval returns: a verdict, or the reason why it has none. */
export type EvalResult =
  | {
      pass: boolean;
      /** Clamped to 0..1. Defaults to 1 on a pass and 0 on a fail. */
      score?: number;
      message?: string;
      /** Any JSON. */
      metadata?: Record<string, unknown>;
      /** The places that the verdict rests on. The dashboard links to each. */
      evidence?: readonly (EvidenceInput | undefined)[];
    }
  | { skip: string };

export type Scalar = string | number | boolean;
export type FlatRecord = Record<string, Scalar>;

export interface ActionResult {
  status: 'success' | 'error';
  /** Text to show and copy. */
  output?: string;
  data?: Record<string, unknown>;
  message?: string;
}

/** What every finished item reports. */
export interface RunResult {
  name: string;
  source: Source;
  durationMs: number;
  /** False when it ran for this grading. */
  cached: boolean;
  /** The message, when it threw, timed out, crashed or returned something malformed. */
  error?: string;
  skipped?: boolean;
}

/** Errored and skipped evals have `pass: false` and `score: 0`, but count as neither a pass nor a fail. */
export interface EvalRunResult extends RunResult {
  pass: boolean;
  score: number;
  message?: string;
  metadata?: Record<string, unknown>;
  evidence?: Evidence[];
}

export interface EnrichRunResult extends RunResult {
  data: FlatRecord;
}

export interface EnrichRunSummary {
  results: EnrichRunResult[];
  errorCount: number;
  skippedCount: number;
  totalDurationMs: number;
}

export interface EvalRunSummary extends Omit<EnrichRunSummary, 'results'> {
  results: EvalRunResult[];
  passCount: number;
  failCount: number;
}

export interface ActionContext extends EvalContext {
  evalResults: Record<string, EvalRunResult>;
  enrichmentResults: Record<string, EnrichRunResult>;
}

export interface CollectContext extends EvalContext {
  /** By name, without the evals that were skipped. */
  evalResults: Record<string, EvalRunResult>;
  /** By name, the `data` of each enrichment that returned any. */
  enrichResults: Record<string, FlatRecord>;
  /** The values of this view's filters, by name. */
  filterValues: FlatRecord;
}

export interface CollectedSession {
  projectName: string;
  sessionId: string;
  values: FlatRecord;
}

export interface AlertContext {
  projectName: string;
  sessionId: string;
  /** Undefined when no eval is registered. */
  evalSummary?: EvalRunSummary;
  /** Undefined when no enrichment is registered. */
  enrichSummary?: EnrichRunSummary;
  contentHash: string;
  /** The same whenever this delivery is repeated: use it to drop duplicates. */
  deliveryId: string;
  /** The session's page, when a server runs. */
  url?: string;
}

export interface CacheInvalidationContext {
  itemName: string;
  itemKind: 'evals' | 'enrichments';
  /** ISO 8601. */
  cachedAt: string;
  cachedValue: RunResult & Partial<EvalRunResult & EnrichRunResult>;
  projectName: string;
  sessionId: string;
  contentHash: string;
  /** Hex SHA-256 of `fn.toString()`. */
  itemCodeHash: string;
}

export type EvalFunction = (context: EvalContext) => MaybePromise<EvalResult>;
/** Fields that are null or undefined are left out. */
export type EnrichFunction = (
  context: EvalContext,
) => MaybePromise<Record<string, Scalar | null | undefined>>;
export type ActionFunction = (context: ActionContext) => MaybePromise<ActionResult>;
export type AlertFunction = (context: AlertContext) => unknown;
export type ConditionFunction = (context: EvalContext) => MaybePromise<boolean>;
export type FilterFunction = (context: EvalContext) => MaybePromise<Scalar>;
export type CacheInvalidationFunction = (context: CacheInvalidationContext) => MaybePromise<boolean>;

export interface AggregateDefinition {
  /** Runs once per session, and is cached. */
  collect: (context: CollectContext) => MaybePromise<Record<string, Scalar | null | undefined>>;
  /** Turns the matching sessions' values into the rows of a table. */
  reduce: (sessions: CollectedSession[]) => MaybePromise<Record<string, Scalar | null | undefined>[]>;
}

export type Scope = 'session' | 'subagent' | 'both';

export interface ItemOptions {
  /** False skips the item for that session. */
  condition?: ConditionFunction;
  /** Run once for the session (the default), once for each subagent, or both. */
  scope?: Scope;
  /** Narrows subagent scope to agents of this type. */
  subagentType?: string;
  /** Overrides `--item-timeout`. */
  timeoutMs?: number;
  /** How often to try again after an error, with backoff. Default 0. */
  retries?: number;
  /** Change it to re-run the item when something that Claudeye cannot see has changed. */
  version?: string | number;
}

export interface ActionOptions extends Omit<ItemOptions, 'retries'> {
  /** False runs the action on every request. Default true. */
  cache?: boolean;
}

export interface AlertOptions {
  /** False also fires it when results are recomputed after a code change. Default true. */
  suppressOnRecompute?: boolean;
  /** How often to try again after a throw, with backoff. Default 0. */
  retries?: number;
}

export interface ViewItemOptions {
  label?: string;
  /** False leaves the session out of this filter or aggregate. */
  condition?: ConditionFunction;
}

export interface User {
  username: string;
  password: string;
}

export interface ListenOptions {
  host?: string;
  /** False keeps the browser closed. */
  open?: boolean;
}

/** Adds filters and aggregates to a view. */
export interface ViewBuilder<Next> {
  /** A boolean shows as a toggle, a number as a range and a string as a multi-select. */
  filter(name: string, fn: FilterFunction, options?: ViewItemOptions): Next;
  /** A table computed from the sessions that match the view's filters. */
  aggregate(name: string, definition: AggregateDefinition, options?: ViewItemOptions): Next;
}

export interface View extends ViewBuilder<View> {}

/** Its own `filter` and `aggregate` add to the view `default`. */
export interface Dashboard extends ViewBuilder<ClaudeyeApp> {
  /** A named page under `/dashboard`. */
  view(name: string, options?: { label?: string }): View;
}

export type Plugin = (app: ClaudeyeApp) => unknown;

/** Every method chains, and registering a name again replaces it. */
export interface ClaudeyeApp {
  /** Grades each session with a pass or a fail. */
  eval(name: string, fn: EvalFunction, options?: ItemOptions): ClaudeyeApp;
  /** Adds facts to each session. */
  enrich(name: string, fn: EnrichFunction, options?: ItemOptions): ClaudeyeApp;
  /** Adds a button to each session. It runs only on request. */
  action(name: string, fn: ActionFunction, options?: ActionOptions): ClaudeyeApp;
  /** Fires when the last eval or enrichment of a session finishes. */
  alert(name: string, fn: AlertFunction, options?: AlertOptions): ClaudeyeApp;
  /** Gates every item: false skips it. The last call wins. */
  condition(fn: ConditionFunction): ClaudeyeApp;
  /** Gates the background scanner alone. With `cacheable` it is asked once per content version. */
  queueCondition(fn: ConditionFunction, options?: { cacheable?: boolean }): ClaudeyeApp;
  /** Runs before a cached result is served: true discards it. The last call wins. */
  cacheInvalidation(fn: CacheInvalidationFunction): ClaudeyeApp;
  /** Requires a login for the dashboard and the API. */
  auth(options: { users: readonly User[] }): ClaudeyeApp;
  /** Hands the app to each plugin, such as those of `claudeye/checks`. */
  use(...plugins: Plugin[]): ClaudeyeApp;
  /** Starts the server when the file is run with `node`. Does nothing under `--evals`. */
  listen(port?: number, options?: ListenOptions): ClaudeyeApp & Promise<void>;
  readonly dashboard: Dashboard;
}
