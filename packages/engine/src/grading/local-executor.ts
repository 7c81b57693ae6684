import type { SessionIndex } from '@claudeye/cache';
import type { Lane } from '@claudeye/evals-runtime';
import type { Batch, Executor } from '@claudeye/queue';
import type { EngineEvents } from '../events.ts';
import type { Suite } from '../suite.ts';
import type { Committer } from './committer.ts';
import type { Grader } from './grader.ts';
import type { Job } from './grading.ts';

interface Parts {
  readonly index: SessionIndex;
  readonly grader: Grader;
  readonly committer: Committer;
  readonly events: EngineEvents;
  readonly suite: () => Suite;
  readonly concurrency: number;
}

const laneOf = ({ item, grading }: Job): Lane =>
  grading.suite.runtime[item.kind === 'actions' ? 'actions' : 'items'];

/** Runs jobs in this machine's workers. */
export class LocalExecutor implements Executor<Job> {
  readonly concurrency: number;

  constructor(private readonly parts: Parts) {
    this.concurrency = parts.concurrency;
  }

  batchSize(waiting: Iterable<Job>): number {
    // To the lane of items an action is of unknown cost, so it is never batched.
    return this.parts.suite().runtime.items.batchSize(waiting);
  }

  async run(batch: Batch<Job>): Promise<void> {
    const { index, grader, committer } = this.parts;
    const [first] = batch.jobs;
    if (!first) return;
    const lane = laneOf(first);
    for (const { grading } of batch.jobs) grading.hasStarted = true;
    this.parts.events.changed(first.session, 'results');
    await lane.run(batch.jobs, {
      signal: batch.signal,
      onResults: (results) => committer.commit(batch, results),
      onPutBack: batch.putBack,
      describe: ({ session, grading }, isHeld, count) => ({
        summary: isHeld ? undefined : index.summaryOf(session),
        isLast: count === grading.jobs.size,
      }),
    });
    // An action outlives a reload only if it had reached a worker.
    if (lane.isClosed) grader.end(first.grading, 'superseded');
  }
}
