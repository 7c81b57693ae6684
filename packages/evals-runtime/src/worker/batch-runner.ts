import { setImmediate as nextTurn } from 'node:timers/promises';
import { type TaskBatch, type TimedResult, timeoutMessage, type WorkerEvents } from '../task.ts';
import { Attempt } from './attempt.ts';
import { drainConsole } from './console.ts';
import type { Perform } from './perform.ts';
import { type Neighbourhood, Stopwatch } from './stopwatch.ts';
import { shortTimersOf } from './strays.ts';
import type { TranscriptShelf } from './transcript-shelf.ts';

/** A batch starts no task after this long, so that more urgent work never waits behind it. */
const TIME_BOX_MS = 100;
/** What a task that waits is said to cost, which keeps it out of later batches. */
const WAITING_COST_MS = 1000;

const rounded = (ms: number) => Math.round(ms * 100) / 100;

/** Runs batches of tasks. Several can be in progress, as long as all but one are waiting. */
export class BatchRunner {
  readonly #inProgress = new Map<number, Attempt>();
  readonly #around: Neighbourhood;

  constructor(
    private readonly perform: Perform,
    private readonly shelf: TranscriptShelf,
    private readonly parent: WorkerEvents,
  ) {
    this.#around = { shelf, started: 0, waiting: 0 };
  }

  /** Resolves with the results that `progress` has not already carried. */
  async run({ id, sessions, tasks, reportEach }: TaskBatch): Promise<TimedResult[]> {
    const open = sessions.map((session) => this.shelf.open(session));
    const unreported: { attempt: Attempt; durationMs: number; costMs: number }[] = [];
    const report = () =>
      unreported.splice(0).flatMap(({ attempt, durationMs, costMs }) => {
        attempt.isReported = true;
        return attempt.result ? { durationMs, costMs, ...attempt.result } : [];
      });

    // The first task that really waits is the batch's last: the rest go back for other slots to take.
    let hasWaited = false;
    const onWait = () => {
      hasWaited = true;
      this.parent.progress(id, report(), true);
    };
    let waitWatch = setImmediate(onWait);
    // A rejection that nobody handles shows only once the event loop has turned.
    const letStraysShow = () => {
      clearImmediate(waitWatch);
      return nextTurn();
    };

    const deadline = performance.now() + TIME_BOX_MS;
    for (const [position, { task, session = -1, timeoutMs }] of tasks.entries()) {
      const attempt = new Attempt();
      const stopwatch = new Stopwatch(this.#around);
      const ended = attempt.run(() => this.perform(task, open[session], attempt));
      if (ended) {
        this.#inProgress.set(id, attempt);
        await stopwatch.limit(ended, timeoutMs, () => {
          attempt.timeOut(timeoutMessage(timeoutMs));
          this.parent.retire();
        });
      }
      const durationMs = rounded(stopwatch.ownMs);
      if (!hasWaited && durationMs > timeoutMs) attempt.timeOut(timeoutMessage(timeoutMs));
      const timers = shortTimersOf(attempt);
      if (timers) await timers;
      unreported.push({
        attempt,
        durationMs,
        costMs: hasWaited ? WAITING_COST_MS : rounded(stopwatch.wallMs),
      });

      const finished = open[session];
      if (finished?.isLast && tasks[position + 1]?.session !== session) this.shelf.drop(finished);
      if (hasWaited || !attempt.result || performance.now() > deadline) break;
      if (reportEach && position + 1 < tasks.length) {
        await letStraysShow();
        this.parent.progress(id, report(), false);
        waitWatch = setImmediate(onWait);
      }
    }
    this.#inProgress.delete(id);
    await letStraysShow();
    await drainConsole();
    return report();
  }

  abort(id: number): void {
    this.#inProgress.get(id)?.abort();
  }
}
