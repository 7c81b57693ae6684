import type { Input, Output } from '../../api/client.ts';

export type SessionRef = Input<'sessions.get'>;
export type SessionDetails = Output<'sessions.get'>;
export type Outline = Output<'sessions.outline'>;
export type Row = Output<'sessions.entries'>['items'][number];
export type RowOf<Kind extends Row['kind']> = Row & { kind: Kind };
export type Body = RowOf<'reply'>['body'];
export type ResultItem = Output<'results.get'>['items'][number];

export type Source = Outline['sources'][number]['source'];

export interface Place {
  readonly source: Source;
  readonly line: number;
}

export interface RowAddress {
  readonly source: Source;
  readonly index: number;
}
