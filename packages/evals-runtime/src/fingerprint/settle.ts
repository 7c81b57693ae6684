import { hash } from 'node:crypto';
import type { CodeNode, CodeReading, Edge } from './reading.ts';

export type { CodeReading } from './reading.ts';

/** A node and the origin that holds there. */
type Place = readonly [node: number | undefined, origin: number | undefined];

/**
 * One hex fingerprint for each root. `probe` is the reading of a second load of the same snapshot, under
 * `shiftClock`: what the two loads disagree on counts by its origin.
 */
export function settleFingerprints(reading: CodeReading, probe: CodeReading): string[] {
  const agreements = new Map<string, Agreement>();

  function fingerprint(root: Edge, probeRoot: Edge | undefined): string {
    const steps: [Place, Place][] = [];
    const ordinals = new Map<string, number>();
    // Naming a step by when it was first met copes with cycles, and is blind to what other roots reach.
    const visit = (place: Place, twin: Place) => {
      const key = `${place} ${twin}`;
      if (!ordinals.has(key)) ordinals.set(key, steps.push([place, twin]));
      return ordinals.get(key);
    };
    visit(follow(root), follow(probeRoot));

    const lines: string[] = [];
    for (const [place, twinPlace] of steps) {
      const [node, origin] = enter(reading, place);
      const [twin, twinOrigin] = enter(probe, twinPlace);
      const pair = `${place[0]} ${twinPlace[0]}`;
      const agreement = agreements.get(pair) ?? compare(node, twin);
      agreements.set(pair, agreement);
      const next = node.edges.map((edge, i) =>
        visit(follow(edge, origin), follow(twin.edges[i], twinOrigin)),
      );
      if (!agreement.whole) next.push(visit([origin, origin], [twinOrigin, twinOrigin]));
      lines.push(`${agreement.digest} ${next}`);
    }
    return hash('sha256', lines.join('\n'));
  }

  return reading.roots.map((root, i) => fingerprint(root, probe.roots[i]));
}

const NOTHING: CodeNode = { leaves: [], edges: [] };

const follow = (edge: Edge | undefined, origin?: number): Place => [edge?.[0], edge?.[1] ?? origin];

function enter({ nodes }: CodeReading, [index = -1, origin]: Place): [CodeNode, number | undefined] {
  const node = nodes[index] ?? NOTHING;
  return [node, node.origin ?? origin];
}

interface Agreement {
  /** Of the leaves that both loads have. */
  digest: string;
  whole: boolean;
}

function compare(node: CodeNode, twin: CodeNode): Agreement {
  const twinLeaves = new Set(twin.leaves);
  const shared = node.leaves.filter((leaf) => twinLeaves.has(leaf));
  const whole = !node.opaque && shared.length === Math.max(node.leaves.length, twin.leaves.length);
  return { digest: hash('sha256', shared.join()), whole };
}
