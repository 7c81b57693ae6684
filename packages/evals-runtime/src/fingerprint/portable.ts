import { existsSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Snapshot } from '../loader/snapshot.ts';
import { ancestorsOf } from './packages.ts';

/** Makes a rewriter that takes the project's location out of a string, so that moving it re-runs nothing. */
export function portableText({ entry, modules }: Snapshot): (text: string) => string {
  const folders = ancestorsOf(entry).filter((folder) => dirname(folder) !== folder);
  const holdsAllCode = (folder: string) =>
    Object.keys(modules).every((path) => path.startsWith(folder + sep));
  const isProject = (folder: string) =>
    ['package.json', '.git'].some((name) => existsSync(join(folder, name)));
  const outermost = Math.max(0, folders.findIndex(holdsAllCode), folders.findIndex(isProject));
  const spellings = folders
    .slice(0, outermost + 1)
    .flatMap((folder, height) =>
      [pathToFileURL(folder).pathname, folder].map((spelling) => ({ spelling, height })),
    );
  return (text) =>
    spellings.reduce(
      (rest, { spelling, height }) =>
        rest.includes(spelling)
          ? (rest + sep).replaceAll(spelling + sep, `\0${height}${sep}`).slice(0, -1)
          : rest,
      text,
    );
}
