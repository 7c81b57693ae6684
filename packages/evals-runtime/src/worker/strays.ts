import { setTimeout as sleep } from 'node:timers/promises';
import { type Attempt, currentAttempt } from './attempt.ts';
import { describeThrow } from './describe-throw.ts';

const SHORT_TIMER_MS = 100;

/** Charges what user code throws outside its own call, and its `process.exit`, to the attempt behind it. */
export function catchStrays(): void {
  const onStray = (error: unknown) => {
    const attempt = currentAttempt.getStore();
    if (attempt && !attempt.isReported) return attempt.fail(error);
    const { message, detail } = describeThrow(error);
    console.error(
      `Code in the evals file threw after its call had ended: ${detail ? JSON.parse(detail).stack : message}`,
    );
  };
  process.on('uncaughtException', onStray).on('unhandledRejection', onStray);

  process.exit = (code) => {
    const error = new Error(`It called process.exit(${code ?? ''}).`);
    currentAttempt.getStore()?.fail(error);
    throw error;
  };

  globalThis.setTimeout = new Proxy(setTimeout, {
    apply(target, self, args) {
      const attempt = currentAttempt.getStore();
      const delay = Number(args[1]) || 0;
      if (attempt && delay <= SHORT_TIMER_MS) {
        attempt.timersDueAt = Math.max(attempt.timersDueAt, performance.now() + delay);
      }
      return Reflect.apply(target, self, args);
    },
  });
}

/** Waits for the short timers that an attempt left behind, so that a throw in one is still its error. */
export function shortTimersOf(attempt: Attempt): Promise<void> | undefined {
  const left = attempt.timersDueAt - performance.now();
  return attempt.timersDueAt > 0 && left > -1 ? sleep(left + 3) : undefined;
}
