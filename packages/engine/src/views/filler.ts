import type { Grading } from '../grading/grading.ts';
import { type Demand, gradeDemand } from '../grading/planner.ts';
import type { Sweeper } from '../scanning/sweeper.ts';
import type { Surveyor } from '../sessions/surveyor.ts';
import type { Item, Suite } from '../suite.ts';

export interface FillerParts {
  readonly surveyor: Surveyor;
  readonly sweeper: Sweeper;
}

/**
 * Runs a view's missing filters, and then its collectors, which are handed the filters' values. A session
 * is graded for it only if a collector reaches for results that it lacks.
 */
export async function fillView(
  { surveyor, sweeper }: FillerParts,
  suite: Suite,
  view: string,
  items: readonly Item[],
) {
  let wasInterrupted = false;
  async function stage(demand: Demand, only?: ReadonlySet<number>): Promise<Grading[]> {
    if (wasInterrupted || demand.items.length === 0 || only?.size === 0) return [];
    const { sightings } = await surveyor.survey();
    const chosen = sightings.filter(({ known }) => !only || (known && only.has(known.key)));
    chosen.sort(
      (a, b) => (b.known?.endedAt ?? b.found.modifiedAt) - (a.known?.endedAt ?? a.found.modifiedAt),
    );
    const gradings: Grading[] = [];
    const isSwept = await sweeper.run(chosen, {
      suite,
      demand,
      onGrading: (grading) => gradings.push(grading),
    });
    const endings = await Promise.all(gradings.map(({ ended }) => ended));
    wasInterrupted = !isSwept || endings.includes('stopped');
    return gradings;
  }

  const demandOf = (kind: Item['kind']) => ({
    group: `view ${view}`,
    items: items.filter((item) => item.kind === kind),
  });
  await stage(demandOf('filters'));
  const collected = await stage(demandOf('aggregates'));
  const ungraded = new Set(
    collected.filter(({ needsResults }) => needsResults).map(({ session }) => session.key),
  );
  await stage(gradeDemand(suite), ungraded);
  await stage(demandOf('aggregates'), ungraded);
}
