import { join } from 'node:path';
import { agentIdOf, isMeta } from '../files/layout.ts';
import { newSource } from '../files/sources.ts';
import type { SessionFiles, Source } from '../types.ts';
import type { FileIndex } from './file-index.ts';
import type { IndexShelf } from './index-shelf.ts';
import type { ThreadIndex } from './thread-index.ts';

export interface OpenSource {
  readonly source: Source;
  readonly file: FileIndex;
  readonly thread: ThreadIndex;
}

/** A session's files for the length of one request, indexed no further than it needs. */
export class OpenSession {
  /** Where its subagents and oversized outputs lie. */
  readonly folder: string;
  readonly main: OpenSource;
  readonly #files: SessionFiles;
  readonly #shelf: IndexShelf;

  constructor(files: SessionFiles, shelf: IndexShelf) {
    this.#files = files;
    this.#shelf = shelf;
    this.folder = join(files.dir, files.sessionId);
    this.main = this.#open('session', files.files[0]?.name ?? '');
  }

  async extend(file: FileIndex, isEnough?: () => boolean): Promise<void> {
    await file.extend(isEnough);
    this.#shelf.weigh(file);
  }

  async source(source: Source): Promise<OpenSource | undefined> {
    if (source === 'session') return this.main;
    const name = (await this.#agentFiles()).get(source);
    return name ? this.#open(source, name) : this.inline(source);
  }

  inline(source: Source | undefined): OpenSource | undefined {
    const thread = source && this.main.file.inline.get(source);
    return source && thread && { source, file: this.main.file, thread };
  }

  /** Every file, indexed to its end: the main one, then each agent's. */
  async *files(): AsyncGenerator<OpenSource> {
    const agentFiles = await this.#agentFiles();
    yield this.main;
    for (const [source, name] of agentFiles) {
      if (!name) continue;
      const agent = this.#open(source, name);
      await this.extend(agent.file);
      yield agent;
    }
  }

  /** Each agent's file. Inline agents have none, but take their names first. */
  async #agentFiles(): Promise<Map<Source, string | undefined>> {
    await this.extend(this.main.file);
    const names = new Map<Source, string | undefined>();
    for (const source of this.main.file.inline.keys()) names.set(source, undefined);
    for (const { name } of this.#files.files.slice(1)) {
      if (!isMeta(name)) names.set(newSource(agentIdOf(name), names), name);
    }
    return names;
  }

  #open(source: Source, name: string): OpenSource {
    const file = this.#shelf.open(join(this.#files.dir, name), source === 'session');
    return { source, file, thread: file.own };
  }
}
