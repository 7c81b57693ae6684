import { setImmediate } from 'node:timers/promises';
import { eachLine, isBlank } from '../files/lines.ts';
import { inlineAgents, newSource } from '../files/sources.ts';
import { parseFields } from '../json.ts';
import type { Entry, Source } from '../types.ts';
import { ThreadIndex } from './thread-index.ts';

/** About 10 ms of parsing, after which other requests get their turn. */
const SLICE_BYTES = 1024 * 1024;
/** What the index holds for a line, its share of a row included. */
const BYTES_PER_LINE = 120;

export interface ReadLine {
  /** Undefined when the line is no JSON object. */
  readonly entry: Entry | undefined;
  readonly text: () => string;
}

/** Where the lines of one file start, and which rows they make. It holds none of their text. */
export class FileIndex {
  readonly path: string;
  readonly own = new ThreadIndex();
  readonly inline = new Map<Source, ThreadIndex>();
  /** Line `n` runs from `#starts[n - 1]` to the newline before `#starts[n]`. */
  readonly #starts = [0];
  readonly #inlineSources = new Map<number, Source>();
  readonly #inlineAgentOf;
  #size = 0;
  #readTo = 0;

  constructor(path: string, isMain: boolean) {
    this.path = path;
    const addAgent = (agentId: string) => {
      const agent = { source: newSource(agentId, this.inline), thread: new ThreadIndex() };
      this.inline.set(agent.source, agent.thread);
      return agent;
    };
    this.#inlineAgentOf = isMain ? inlineAgents(addAgent) : undefined;
  }

  get lineCount(): number {
    return this.#starts.length - 1;
  }

  /** Where the next line starts: one past the file's end, while its last line lacks a newline. */
  get end(): number {
    return this.#starts.at(-1) ?? 0;
  }

  get isComplete(): boolean {
    return this.#readTo >= this.#size;
  }

  get footprint(): number {
    return 20_000 + (this.lineCount + this.#inlineSources.size) * BYTES_PER_LINE;
  }

  growTo(size: number): void {
    this.#size = size;
  }

  /** Indexes until `isEnough`, and one slice more, which holds the results of the last calls. */
  async extend(isEnough: () => boolean = () => false): Promise<void> {
    while (!this.isComplete) {
      const isLast = isEnough();
      this.#indexSlice();
      if (isLast || this.isComplete) return;
      await setImmediate();
    }
  }

  inlineSourceOf(line: number): Source | undefined {
    return this.#inlineSources.get(line);
  }

  read(line: number): ReadLine {
    let bytes: Buffer = Buffer.alloc(0);
    this.visit(line, (found) => {
      bytes = found;
      return true;
    });
    return { entry: toEntry(bytes, line), text: () => bytes.toString().trim() };
  }

  /** Visits the indexed lines from `first` on, until `visit` returns true. */
  visit(first: number, visit: (bytes: Buffer, line: number) => boolean | undefined, last = first): void {
    const [start, next] = [this.#starts[first - 1], this.#starts[last]];
    if (start === undefined || next === undefined) return;
    let line = first;
    eachLine(this.path, { start, end: next - 1 }, (bytes) => visit(bytes, line++));
  }

  #indexSlice(): void {
    const start = this.end;
    let isPaused = false;
    if (start < this.#size) {
      eachLine(this.path, { start, end: this.#size }, (bytes, isFinished) => {
        this.#add(bytes, isFinished);
        isPaused = isFinished && this.end - start >= SLICE_BYTES;
        return isPaused;
      });
    }
    this.#readTo = isPaused ? this.end : this.#size;
  }

  #add(bytes: Buffer, isFinished: boolean): void {
    const line = this.lineCount + 1;
    const entry = toEntry(bytes, line);
    // A live file can end in half a line, which is read again when the rest has come.
    if (!entry && !isFinished) return;
    this.#starts.push(this.end + bytes.length + 1);
    if (entry) {
      const agent = this.#inlineAgentOf?.(entry, line);
      if (agent) this.#inlineSources.set(line, agent.source);
      (agent?.thread ?? this.own).add(entry);
    } else if (!isBlank(bytes)) {
      this.own.addUnreadable(line);
    }
  }
}

export function toEntry(bytes: Buffer, line: number): Entry | undefined {
  const fields = parseFields(bytes);
  // Not enumerable, so that raw JSON shows the line as it was written.
  return fields && (Object.defineProperty(fields, '_line', { value: line, enumerable: false }) as Entry);
}
