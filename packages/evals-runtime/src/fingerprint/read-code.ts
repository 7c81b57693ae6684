import { realpathSync } from 'node:fs';
import type { Snapshot } from '../loader/snapshot.ts';
import { ambientNode } from './ambient.ts';
import { allFilesNode } from './files.ts';
import { Reader } from './reader.ts';
import type { CodeReading, Edge } from './reading.ts';
import { detachedNode } from './values.ts';

export type { CodeReading } from './reading.ts';

export interface ReadCodeOptions {
  /** What `loadEvalsFile` returned in this process. */
  snapshot: Snapshot;
  distDir: string;
}

/**
 * Reads what each root, a list of functions and values, is made of. Call it right after the load, before
 * any item has run and filled a memo. It runs none of the user's code, and only digests come out.
 */
export function readCode(roots: unknown[][], { snapshot, distDir }: ReadCodeOptions): CodeReading {
  const reader = new Reader(snapshot, realpathSync(distDir));
  try {
    const edges = roots.map((values): Edge => {
      const root = reader.graph.add((node) => {
        node.edges = values.map((value) => [detachedNode(reader, value)]);
        node.edges.push([ambientNode(reader)]);
      });
      return [root, allFilesNode(reader)];
    });
    return { nodes: reader.graph.finish(), roots: edges };
  } finally {
    reader.inspector.close();
  }
}
