import type { Row } from './roster-rows.ts';
import { groupBy } from './tally.ts';

/**
 * Each project's `cwd`, from its newest session that has one, and a label: the last folder of that path,
 * with its parents as far as it takes to tell it from the other projects.
 */
export function labelProjects(
  newestFirst: readonly Row[],
): Map<string, { cwd: string | null; label: string }> {
  const cwds = new Map<string, string | null>();
  for (const { projectName, cwd } of newestFirst) if (!cwds.get(projectName)) cwds.set(projectName, cwd);

  const labelled = new Map<string, { cwd: string | null; label: string }>();
  let unsettled = [...cwds].map(([name, cwd]) => ({
    name,
    cwd,
    path: cwd?.match(/[^\\/]+/g) ?? [cwd ?? name],
  }));
  for (let depth = 1; unsettled.length > 0; depth++) {
    const rivals = groupBy(unsettled, ({ path }) => path.slice(-depth).join('/'));
    unsettled = [];
    for (const [label, projects] of rivals) {
      for (const project of projects) {
        const isAmbiguous = projects.length > 1 && depth < project.path.length;
        if (isAmbiguous) unsettled.push(project);
        else labelled.set(project.name, { cwd: project.cwd, label });
      }
    }
  }
  return labelled;
}
