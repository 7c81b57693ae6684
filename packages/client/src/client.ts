import type { Inputs, Kinds, Outputs } from './procedures.ts';

/** The API, by router and procedure, as in `client.sessions.list.query({ verdict: 'fail' })`. */
export type Client = Calls<Kinds, Inputs, Outputs>;

type Calls<Kind, Input, Output> = Kind extends 'query'
  ? { query(input: Input, options?: CallOptions): Promise<Output> }
  : Kind extends 'mutation'
    ? { mutate(input: Input, options?: CallOptions): Promise<Answer<Output>> }
    : Kind extends 'subscription'
      ? Subscription<Input, Output extends AsyncIterable<infer Value> ? Value : never>
      : { [Name in keyof Kind]: Calls<Kind[Name], Input[Name & keyof Input], Output[Name & keyof Output]> };

/** tRPC gives `never` for a mutation that returns nothing. */
type Answer<Output> = [Output] extends [never] ? undefined : Output;

export interface CallOptions {
  /** Abandons the call, or ends the subscription. Work that the server has begun goes on. */
  signal?: AbortSignal;
}

export interface Subscription<Input, Value> {
  /** Calls `onData` with the current state, and again whenever it changes. */
  subscribe(input: Input, observer: Observer<Value>): { unsubscribe(): void };
  /** The same values, for `for await`. */
  subscribe(input: Input, options?: CallOptions): AsyncIterableIterator<Value>;
}

export interface Observer<Value> extends CallOptions {
  onData(value: Value): void;
  /** The subscription has ended for good. A lost connection is no error: it reconnects. */
  onError?(error: ClientError): void;
  onStarted?(): void;
  onConnectionStateChange?(connection: { state: 'idle' | 'connecting' | 'pending' }): void;
}

/** What a failed call throws. */
export interface ClientError extends Error {
  /** Set when the server answered. `code` is tRPC's, such as `NOT_FOUND` or `UNAUTHORIZED`. */
  readonly data?: { code: string; httpStatus: number } | null;
}
