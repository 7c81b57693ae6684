import { readdirSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import type { FoundSession, ProjectScan, SessionRef } from '../types.ts';
import { isGone } from './fs-errors.ts';
import { isAgentFile, isTranscript, SUBAGENTS, stemOf } from './layout.ts';
import { ProjectFolder } from './project-folder.ts';
import { atOnce, type Steps, withPauses } from './steps.ts';

/** Finds sessions by `stat` alone. Where two directories hold the same session, the earlier one's counts. */
export class SessionFinder {
  readonly #dirs: string[];
  readonly #folders = new Map<string, ProjectFolder>();

  constructor(dirs: string[]) {
    this.#dirs = [...new Set(dirs.map((dir) => resolve(dir)))];
  }

  /** Throws if a directory cannot be listed, or if none of them exists. */
  projects(): string[] {
    const names = new Set<string>();
    const missing: unknown[] = [];
    for (const dir of this.#dirs) {
      try {
        for (const entry of readdirSync(dir, { withFileTypes: true })) {
          if (entry.isDirectory() || entry.isSymbolicLink()) names.add(entry.name);
        }
      } catch (error) {
        if (!isGone(error)) throw error;
        missing.push(error);
      }
    }
    if (missing.length > 0 && missing.length === this.#dirs.length) throw missing[0];
    return [...names].sort();
  }

  /** A project that is gone has no sessions. One that cannot be listed throws, lest it pass for deleted. */
  scanProject(projectName: string): ProjectScan {
    return this.#merge(atOnce(this.#scan(projectName)));
  }

  /** The same, but it awaits `pause` every few files, so that a large project holds nothing up. */
  async scanProjectGently(projectName: string, pause: () => unknown): Promise<ProjectScan> {
    return this.#merge(await withPauses(this.#scan(projectName), pause));
  }

  #merge([first, ...others]: ProjectScan[]): ProjectScan {
    if (!first) {
      // Throws if it is the whole directory that is away, as an unmounted disk is.
      this.projects();
      return { sessions: [], ignored: [] };
    }
    for (const { sessions, ignored } of others) {
      const taken = new Set(first.sessions.map(({ sessionId }) => sessionId));
      first.sessions = first.sessions.concat(sessions.filter(({ sessionId }) => !taken.has(sessionId)));
      first.ignored = first.ignored.concat(ignored);
    }
    return first;
  }

  /** The id is only ever compared with the folder's listing, so it cannot lead anywhere else. Throws if unreadable. */
  find({ projectName, sessionId }: SessionRef): FoundSession | undefined {
    const scans = atOnce(this.#scan(projectName, sessionId));
    const unreadable = scans
      .flatMap(({ ignored }) => ignored)
      .find((file) => file.unreadableSessionId === sessionId);
    if (unreadable) throw new Error(unreadable.reason);
    return scans.flatMap(({ sessions }) => sessions)[0];
  }

  /** The project that a changed path lies in. */
  projectOf(path: string): string | undefined {
    return this.#locate(path)?.projectName;
  }

  /** The session that a changed path is, or was, a file of. */
  refOf(path: string): SessionRef | undefined {
    const place = this.#locate(path);
    if (!place) return undefined;
    const { dir, projectName } = place;
    const [name = '', inner] = place.names;
    if (inner === SUBAGENTS) return { projectName, sessionId: name };
    if (inner !== undefined || !isTranscript(name)) return undefined;
    const sessionId = isAgentFile(name) ? this.#folder(dir, projectName).parentOf(name) : stemOf(name);
    return sessionId === undefined ? undefined : { projectName, sessionId };
  }

  #locate(path: string) {
    for (const dir of this.#dirs) {
      const [projectName = '', ...names] = relative(dir, path).split(sep);
      if (isPlainName(projectName)) return { dir, projectName, names };
    }
    return undefined;
  }

  *#scan(projectName: string, only?: string): Steps<ProjectScan[]> {
    const scans: ProjectScan[] = [];
    for (const dir of isPlainName(projectName) ? this.#dirs : []) {
      const scan = yield* this.#folder(dir, projectName).scan(only);
      if (scan) scans.push(scan);
      else this.#folders.delete(join(dir, projectName));
    }
    return scans;
  }

  #folder(dir: string, projectName: string): ProjectFolder {
    const path = join(dir, projectName);
    const folder = this.#folders.get(path) ?? new ProjectFolder(path, projectName);
    this.#folders.set(path, folder);
    return folder;
  }
}

/** Whether a name, joined to a directory, stays a direct child of it. */
function isPlainName(name: string): boolean {
  return name !== '' && name !== '.' && name !== '..' && !name.includes('\0') && basename(name) === name;
}
