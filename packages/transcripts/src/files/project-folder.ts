import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import type { FoundSession, IgnoredFile, ProjectScan } from '../types.ts';
import { isGone, unreadable } from './fs-errors.ts';
import { isAgentFile, isTranscript, SUBAGENTS, stemOf } from './layout.ts';
import { peekSessionId } from './peek.ts';
import { pin, type StatedFile, stampOf } from './stamp.ts';
import type { Steps } from './steps.ts';

/** From `subagents` down to `workflows/<run>`. The limit also ends any loop of links. */
const AGENT_FOLDER_DEPTH = 2;
const SESSIONS_PER_STEP = 100;
const ORPHAN = 'an agent file with no parent session';

/** One project's folder in one projects directory. */
export class ProjectFolder {
  readonly #dir: string;
  readonly #projectName: string;
  /** The session that each flat agent file names, so that a repeat scan opens none of them. */
  readonly #parents = new Map<string, { stamp: string; sessionId: string | undefined }>();
  #listing: { stamp: string; entries: Dirent[] | undefined } | undefined;

  constructor(dir: string, projectName: string) {
    this.#dir = dir;
    this.#projectName = projectName;
  }

  /** Every session, or just the one named. Undefined if the folder is gone; throws if it cannot be listed. */
  *scan(only?: string): Steps<ProjectScan | undefined> {
    const listing = this.#listFor(only);
    if (!listing) return undefined;
    const ignored: IgnoredFile[] = [];
    const filesById = new Map<string, StatedFile[]>();
    const flatAgents: StatedFile[] = [];
    const folders = new Set<string>();
    for (const entry of listing) {
      const { name } = entry;
      if (!entry.isFile()) folders.add(name);
      if (!isTranscript(name)) continue;
      const isAgent = isAgentFile(name);
      if (!isAgent && only !== undefined && stemOf(name) !== only) continue;
      if (filesById.size % SESSIONS_PER_STEP === 0) yield;
      const file = this.#stat(name, ignored);
      if (file && isAgent) flatAgents.push(file);
      else if (file) filesById.set(stemOf(name), [file]);
    }

    for (const file of flatAgents) this.#adopt(file, filesById, ignored);

    const sessions: FoundSession[] = [];
    for (const [sessionId, files] of filesById) {
      if (sessions.length % SESSIONS_PER_STEP === 0) yield;
      try {
        if (folders.delete(sessionId)) this.#addAgents(`${sessionId}/${SUBAGENTS}`, files, ignored);
        sessions.push({ projectName: this.#projectName, sessionId, dir: this.#dir, ...pin(files) });
      } catch (error) {
        // Graded without its agents, the session would get wrong verdicts and no sign of it.
        ignored.push({
          name: `${sessionId}.jsonl`,
          reason: `its subagents folder ${unreadable(error)}`,
          unreadableSessionId: sessionId,
        });
      }
    }
    if (only === undefined) for (const folder of folders) this.#reportOrphans(folder, ignored);
    return { sessions, ignored };
  }

  /** The session that a flat agent file belongs to, or last belonged to if it can no longer be read. */
  parentOf(name: string): string | undefined {
    const known = this.#parents.get(name)?.sessionId;
    try {
      const file = this.#stat(name, []);
      return (file && this.#readParent(file)) ?? known;
    } catch {
      return known;
    }
  }

  /**
   * A page asks for one session many times, and listing thousands of files would be most of each answer.
   * Some file systems keep no times for folders, so the last listing never decides that a session is gone.
   */
  #listFor(only: string | undefined): Dirent[] | undefined {
    const stamp = existsSync(this.#dir) ? stampOf([{ name: '', stats: statSync(this.#dir) }]) : '';
    const isCurrent = only !== undefined && stamp !== '' && stamp === this.#listing?.stamp;
    const recent = isCurrent ? this.#listing?.entries : undefined;
    if (recent?.some(({ name }) => isTranscript(name) && stemOf(name) === only)) return recent;
    this.#listing = { stamp, entries: this.#list('') };
    return this.#listing.entries;
  }

  #adopt(agent: StatedFile, filesById: Map<string, StatedFile[]>, ignored: IgnoredFile[]): void {
    try {
      const parent = filesById.get(this.#readParent(agent) ?? '');
      if (parent) parent.push(agent);
      else ignored.push({ name: agent.name, reason: ORPHAN });
    } catch (error) {
      ignored.push({ name: agent.name, reason: unreadable(error) });
    }
  }

  #readParent(file: StatedFile): string | undefined {
    const stamp = stampOf([file]);
    const known = this.#parents.get(file.name);
    if (stamp !== '' && known?.stamp === stamp) return known.sessionId;
    const sessionId = peekSessionId(this.#path(file.name), file.stats.size);
    this.#parents.set(file.name, { stamp, sessionId });
    return sessionId;
  }

  #addAgents(folder: string, files: StatedFile[], ignored: IgnoredFile[], depth = 0): void {
    for (const entry of this.#list(folder) ?? []) {
      const name = `${folder}/${entry.name}`;
      if (isAgentFile(entry.name)) {
        const file = this.#stat(name, ignored);
        if (file) files.push(file);
      } else if (!entry.isFile() && depth < AGENT_FOLDER_DEPTH && (depth > 0 || entry.name === 'workflows')) {
        this.#addAgents(name, files, ignored, depth + 1);
      }
    }
  }

  #reportOrphans(folder: string, ignored: IgnoredFile[]): void {
    const files: StatedFile[] = [];
    try {
      this.#addAgents(`${folder}/${SUBAGENTS}`, files, ignored);
    } catch {
      // The folder belongs to no session, so nothing is lost with it.
    }
    for (const { name } of files) {
      if (isTranscript(name)) ignored.push({ name, reason: ORPHAN });
    }
  }

  #stat(name: string, ignored: IgnoredFile[]): StatedFile | undefined {
    try {
      const stats = statSync(this.#path(name));
      if (stats.isFile()) return { name, stats };
      ignored.push({ name, reason: 'not a regular file' });
    } catch (error) {
      const isSession = !isGone(error) && !name.includes('/') && !isAgentFile(name);
      ignored.push({
        name,
        reason: unreadable(error),
        ...(isSession && { unreadableSessionId: stemOf(name) }),
      });
    }
    return undefined;
  }

  /** Sorted, because the order of a session's files is part of its hash. */
  #list(folder: string): Dirent[] | undefined {
    try {
      return readdirSync(this.#path(folder), { withFileTypes: true }).sort((a, b) =>
        a.name < b.name ? -1 : 1,
      );
    } catch (error) {
      if (isGone(error)) return undefined;
      throw error;
    }
  }

  /** Not `join`, whose normalising costs as much as the `stat` that follows. */
  #path(name: string): string {
    return this.#dir + sep + name;
  }
}
