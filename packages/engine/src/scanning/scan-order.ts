import type { Revision } from '@claudeye/cache';
import { peekEndedAt } from '@claudeye/transcripts';
import { isIndexed, type Sighting } from '../sessions/pinned.ts';
import { createPacer } from '../time.ts';

/**
 * Newest first. But live sessions could fill a capped scan every time, so while the cap keeps being
 * reached, every second scan takes last the sessions that have had a turn and changed again.
 */
export class ScanOrder {
  /** The revision at which each session had its turn, since a scan last stayed under the cap. */
  readonly #turns = new Map<number, number>();
  #cappedScans = 0;

  async of(sightings: Sighting[]): Promise<Sighting[]> {
    const ordered = await newestFirst(sightings);
    if (this.#cappedScans % 2 === 0) return ordered;
    return ordered.sort((a, b) => Number(this.#isBackAgain(a)) - Number(this.#isBackAgain(b)));
  }

  noteGraded({ key, revision }: Revision): void {
    this.#turns.set(key, revision);
  }

  endScan(wasCapped: boolean): void {
    this.#cappedScans = wasCapped ? this.#cappedScans + 1 : 0;
    if (!wasCapped) this.#turns.clear();
  }

  #isBackAgain(sighting: Sighting): boolean {
    const graded = sighting.known && this.#turns.get(sighting.known.key);
    return graded !== undefined && (graded !== sighting.known?.revision || !isIndexed(sighting));
  }
}

/** By their entries' dates. For a session that is not indexed, that takes a look at the end of its file. */
async function newestFirst(sightings: Sighting[]): Promise<Sighting[]> {
  const pace = createPacer();
  const dated: [number, Sighting][] = [];
  for (const sighting of sightings) {
    const endedAt = isIndexed(sighting) ? sighting.known?.endedAt : peekEndedAt(sighting.found);
    dated.push([endedAt ?? sighting.found.modifiedAt, sighting]);
    if (dated.length % 100 === 0) await pace();
  }
  return dated.sort(([a], [b]) => b - a).map(([, sighting]) => sighting);
}
