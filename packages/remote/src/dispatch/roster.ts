import { PassThrough, type Readable } from 'node:stream';
import type { Assignment, Hello, Notice } from '../protocol.ts';
import { mismatchOf } from './mismatch.ts';

/** Proxies and `fetch` drop a response that stays silent. */
const KEEP_ALIVE_MS = 20_000;

interface Member extends Omit<Hello, 'items'> {
  readonly mismatch: string | null;
  readonly notices: PassThrough;
}

/** The workers whose response is open. */
export class Roster {
  readonly #members = new Map<string, Member>();
  readonly #keepAlive = setInterval(() => {
    for (const id of this.#members.keys()) this.tell(id, { type: 'keep-alive' });
  }, KEEP_ALIVE_MS).unref();

  constructor(
    private readonly assignment: Assignment,
    private readonly onChange: () => void,
  ) {}

  get members(): Member[] {
    return [...this.#members.values()];
  }

  /** How many orders the workers with the right code can run at once. */
  get slots(): number {
    return this.members.reduce((sum, { mismatch, concurrency }) => sum + (mismatch ? 0 : concurrency), 0);
  }

  /** Returns the worker's notices. Destroying that stream takes it off the roster. */
  admit({ items, ...worker }: Hello): Readable {
    const mismatch = mismatchOf(this.assignment.items, items);
    const member = { ...worker, mismatch, notices: new PassThrough() };
    // It can be back before its last connection is known to be dead.
    this.#members.get(member.id)?.notices.end();
    this.#members.set(member.id, member);
    member.notices.on('close', () => {
      if (this.#members.get(member.id) !== member) return;
      this.#members.delete(member.id);
      this.onChange();
    });
    this.tell(member.id, mismatch ? { type: 'mismatch', reason: mismatch } : this.assignment);
    this.onChange();
    return member.notices;
  }

  tell(workerId: string, notice: Notice): void {
    this.#members.get(workerId)?.notices.write(`${JSON.stringify(notice)}\n`);
  }

  /** Ends every response. The workers drop their orders and say hello again. */
  close(): void {
    clearInterval(this.#keepAlive);
    for (const { notices } of this.#members.values()) notices.end();
    this.#members.clear();
  }
}
