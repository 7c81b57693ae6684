/**
 * What some functions and values are made of, as a graph of digests in plain JSON.
 *
 * A fingerprint covers all that a root reaches by edges. Where a node cannot be seen into, or differs
 * between two loads, its *origin* counts in its place: a node that stands for the code that made it.
 */
export interface CodeReading {
  nodes: CodeNode[];
  roots: Edge[];
}

export interface CodeNode {
  /** One digest for each fact, so that an unsteady fact does not hide its neighbours. */
  leaves: string[];
  edges: Edge[];
  opaque?: true;
  origin?: number;
}

/** Indexes into `nodes`. The origin holds for all below the edge, until another is named. */
export type Edge = [node: number, origin?: number];
