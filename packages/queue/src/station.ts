import { type Node, Yallist } from 'yallist';
import type { Executor, Priority, Ticket } from './types.ts';

export interface Entry<Job> extends Ticket<Job> {
  priority: Priority;
  startedAt: number | undefined;
  readonly station: Station<Job>;
  /** Its place in a line while it waits, and its slot after that. */
  node?: Node<Entry<Job>>;
  slot?: Slot<Job>;
}

export interface Slot<Job> {
  /** In running order: the first is in progress. */
  readonly entries: Set<Entry<Job>>;
  readonly controller: AbortController;
}

/** One executor with its two lines of waiting jobs and its busy slots. */
export class Station<Job> {
  readonly lines = { high: new Yallist<Entry<Job>>(), low: new Yallist<Entry<Job>>() };
  readonly slots = new Set<Slot<Job>>();

  constructor(readonly executor: Executor<Job>) {}

  get waitingCount(): number {
    return this.lines.high.length + this.lines.low.length;
  }

  join(entry: Entry<Job>, end: 'head' | 'tail'): void {
    const line = this.lines[entry.priority];
    if (end === 'head') line.unshift(entry);
    else line.push(entry);
    entry.node = line[end];
    entry.startedAt = undefined;
  }

  /** Takes an entry out of its line or its slot. */
  leave(entry: Entry<Job>): void {
    if (entry.node) this.lines[entry.priority].removeNode(entry.node);
    entry.slot?.entries.delete(entry);
    entry.node = entry.slot = undefined;
  }

  /** Fills a free slot from the head of the more urgent line. A batch never mixes priorities. */
  take(): Slot<Job> | undefined {
    if (this.waitingCount === 0 || this.slots.size >= this.executor.concurrency) return undefined;
    const line = this.lines.high.length > 0 ? this.lines.high : this.lines.low;
    const size = Math.max(1, this.executor.batchSize(jobsOf(line)));
    const slot: Slot<Job> = { entries: new Set(), controller: new AbortController() };
    const now = Date.now();
    while (line.head && slot.entries.size < size) {
      const entry = line.head.value;
      this.leave(entry);
      entry.slot = slot;
      entry.startedAt = now;
      slot.entries.add(entry);
    }
    this.slots.add(slot);
    return slot;
  }
}

function* jobsOf<Job>(line: Iterable<Entry<Job>>) {
  for (const entry of line) yield entry.job;
}
