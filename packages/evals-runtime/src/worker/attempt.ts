import { AsyncLocalStorage } from 'node:async_hooks';
import type { MaybePromise } from '../api.ts';
import { failure, type Returned, type Stopped } from '../task.ts';
import { describeThrow } from './describe-throw.ts';

const isThenable = <T>(value: MaybePromise<T>): value is Promise<T> =>
  typeof (value as { then?: unknown } | null | undefined)?.then === 'function';

/** `await` without its cost for values that are already there. */
export function after<T, U>(value: MaybePromise<T>, next: (value: T) => MaybePromise<U>): MaybePromise<U> {
  return isThenable(value) ? Promise.resolve(value).then(next) : next(value);
}

/** The attempt on whose behalf code is running, in its timers and promises too. */
export const currentAttempt = new AsyncLocalStorage<Attempt>();

/** One call into user code, and everything that can end it. */
export class Attempt {
  /** Undefined while it runs, and after `abort`. */
  result: Returned | Stopped | undefined;
  /** When the last short timer that it set is due, by `performance.now()`. */
  timersDueAt = 0;
  /** Once set, the result has left this process and nothing changes it. */
  isReported = false;
  #controller: AbortController | undefined;
  #wake: (() => void) | undefined;
  #isAborted = false;

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  /** Returns a promise only if the code does. It resolves when the attempt ends, however it ends. */
  run(code: () => MaybePromise<Returned>): Promise<void> | undefined {
    try {
      const returned = currentAttempt.run(this, code);
      if (!isThenable(returned)) return void this.#end(returned);
      returned.then(
        (result) => this.#end(result),
        (error) => this.fail(error),
      );
    } catch (error) {
      this.fail(error);
    }
    return this.result ? undefined : new Promise((resolve) => (this.#wake = resolve));
  }

  /** The first error stands, even over a value that was already returned. */
  fail(error: unknown): void {
    if (this.result?.outcome !== 'error') this.#overrule(describeThrow(error));
  }

  timeOut(message: string): void {
    this.#overrule(failure(message));
    this.#abortSignal(new DOMException(message, 'TimeoutError'));
  }

  stop(outcome: Stopped['outcome']): void {
    this.#overrule({ outcome });
  }

  abort(): void {
    this.#isAborted = true;
    this.#abortSignal();
    this.#wake?.();
  }

  #overrule(result: Returned | Stopped): void {
    const outcome = this.result?.outcome;
    if (outcome === 'content-changed' || outcome === 'needs-results') return;
    this.result = undefined;
    this.#end(result);
  }

  #end(result: Returned | Stopped): void {
    if (!this.#isAborted) this.result ??= result;
    this.#wake?.();
  }

  #abortSignal(reason?: unknown): void {
    this.#controller ??= new AbortController();
    this.#controller.abort(reason);
  }
}
