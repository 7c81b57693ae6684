import { hash } from 'node:crypto';
import type { CodeNode } from './reading.ts';

/** 96 bits: beyond accident, and short enough to keep a reading small. */
export const digest = (data: string | NodeJS.ArrayBufferView): string =>
  hash('sha256', data, 'base64').slice(0, 16);

/** Builds nodes from a work list, so that depth costs no stack and cycles end. */
export class Graph {
  readonly #nodes: CodeNode[] = [];
  readonly #fillers: (() => void)[] = [];
  readonly #indexes = new Map<unknown, number>();

  add(fill: (node: CodeNode) => void): number {
    const node: CodeNode = { leaves: [], edges: [] };
    this.#fillers.push(() => fill(node));
    return this.#nodes.push(node) - 1;
  }

  /** Like `add`, but once for each key. */
  share(key: unknown, fill: (node: CodeNode) => void): number {
    const index = this.#indexes.get(key) ?? this.add(fill);
    this.#indexes.set(key, index);
    return index;
  }

  finish(): CodeNode[] {
    for (const fill of this.#fillers) fill();
    return this.#nodes;
  }
}
