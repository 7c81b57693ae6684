import { setImmediate as turn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Queue } from './queue.ts';

/** An executor whose batches stay open until the test ends them. */
function manualExecutor(concurrency: number, size = 1) {
  const executor = {
    concurrency,
    open: [],
    started: [],
    batchSize: () => size,
    run: (batch) =>
      new Promise<void>((resolve) => {
        const end = () => {
          executor.open.splice(executor.open.indexOf(handle), 1);
          resolve();
        };
        const handle = { ...batch, end };
        executor.open.push(handle);
        executor.started.push(batch.jobs.map(({ name }) => name));
      }),
    async drain() {
      for (await turn(); executor.open.length > 0; await turn()) {
        const [batch] = executor.open;
        batch.jobs.forEach(batch.finish);
        batch.end();
      }
    },
  };
  return executor;
}

const jobsNamed = (names: string) => [...names].map((name) => ({ name }));
const namesOf = (tickets) => [...tickets].map(({ job }) => job.name);

test('high goes first, each priority in order, and a batch never mixes them', async () => {
  const [queue, executor] = [new Queue(), manualExecutor(1, 2)];
  for (const job of jobsNamed('aBcDEf')) queue.add(job, job.name < 'a' ? 'high' : 'low', executor);
  await executor.drain();
  expect(executor.started).toEqual([['B', 'D'], ['E'], ['a', 'c'], ['f']]);
});

test('a job added twice runs once, at the higher priority', async () => {
  const [queue, executor] = [new Queue(), manualExecutor(1)];
  const [a, b] = jobsNamed('ab');
  queue.add(a, 'low', executor);
  for (const priority of ['low', 'high', 'low'] as const) queue.add(b, priority, executor);
  expect(queue.ticketOf(b)).toMatchObject({ id: 2, priority: 'high' });
  await executor.drain();
  expect(executor.started).toEqual([['b'], ['a']]);
});

test('cancelling the job in progress drops its result, and the rest of its batch runs later', async () => {
  const [queue, executor] = [new Queue(), manualExecutor(1, 3)];
  const jobs = jobsNamed('abcd');
  for (const job of jobs) queue.add(job, 'low', executor);
  await turn();
  const [batch] = executor.open;
  queue.cancel(jobs[0]);
  expect(batch.signal.aborted).toBe(true);
  expect(batch.finish(jobs[0])).toBeUndefined();
  batch.end();
  await executor.drain();
  expect(executor.started[1]).toEqual(['b', 'c', 'd']);
});

test('a full executor holds up no other, and fills the slots that it gains', async () => {
  const [queue, full, other] = [new Queue(), manualExecutor(0), manualExecutor(1)];
  const [a, b] = jobsNamed('ab');
  queue.add(a, 'high', full);
  queue.add(b, 'low', other);
  await turn();
  expect([full.started, other.started]).toEqual([[], [['b']]]);
  full.concurrency = 1;
  queue.wake();
  await turn();
  expect(full.started).toEqual([['a']]);
});

test('a burst of changes is one event', async () => {
  const [queue, executor] = [new Queue(), manualExecutor(1)];
  let changes = 0;
  queue.on('change', () => changes++);
  for (const job of jobsNamed('abcdef')) queue.add(job, 'low', executor);
  await turn();
  expect(changes).toBe(1);
});

/** The queue's rules, on plain arrays of names. */
class Reference {
  lines = { high: [], low: [] };
  slots = [];
  priorities = new Map();
  isPaused = false;

  add(name, priority) {
    const known = this.priorities.get(name);
    if (known === 'high' || known === priority) return;
    this.priorities.set(name, priority);
    if (known && !this.lines.low.includes(name)) return;
    this.#lift(name);
    this.lines[priority].push(name);
  }

  remove(name) {
    this.#lift(name);
    this.priorities.delete(name);
  }

  putBack(names) {
    for (const name of names.toReversed()) {
      this.#lift(name);
      this.lines[this.priorities.get(name)].unshift(name);
    }
  }

  fill(concurrency, size) {
    const { high, low } = this.lines;
    while (!this.isPaused && this.slots.length < concurrency && high.length + low.length > 0) {
      this.slots.push((high.length > 0 ? high : low).splice(0, size));
    }
  }

  #lift(name) {
    for (const list of [this.lines.high, this.lines.low, ...this.slots]) {
      if (list.includes(name)) list.splice(list.indexOf(name), 1);
    }
  }
}

const moves = fc.array(
  fc.record({
    move: fc.constantFrom(
      ...'high high low low low low cancel finish finish putBack end pause resume'.split(' '),
    ),
    pick: fc.nat(7),
  }),
  { maxLength: 60, size: 'max' },
);

test('any sequence of moves keeps order, priority and concurrency, and loses or repeats no job', async () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  const property = fc.asyncProperty(upTo(3), upTo(4), moves, async (concurrency, size, moves) => {
    const [queue, executor, model] = [new Queue(), manualExecutor(concurrency, size), new Reference()];
    const jobs = jobsNamed('abcdefgh');
    const jobNamed = (name) => jobs.find((job) => job.name === name);

    for (const { move, pick } of moves) {
      const job = jobs[pick];
      const at = pick % model.slots.length;
      const [batch, slot] = [executor.open[at], model.slots[at]];
      if (move === 'high' || move === 'low') {
        queue.add(job, move, executor);
        model.add(job.name, move);
      } else if (move === 'pause' || move === 'resume') {
        queue[move]();
        model.isPaused = move === 'pause';
      } else if (move === 'cancel') {
        const aborted = executor.open.map(
          ({ signal }, at) => signal.aborted || model.slots[at][0] === job.name,
        );
        queue.cancel(job);
        model.remove(job.name);
        expect(executor.open.map(({ signal }) => signal.aborted)).toEqual(aborted);
      } else if (batch && move === 'finish') {
        // Also jobs that the batch has lost: cancelled, put back, or now in another batch.
        const finished = batch.jobs[pick % batch.jobs.length];
        const isOwn = slot.includes(finished.name);
        expect(batch.finish(finished)?.job).toBe(isOwn ? finished : undefined);
        if (isOwn) model.remove(finished.name);
      } else if (batch && move === 'putBack') {
        batch.putBack(slot.slice(1).map(jobNamed));
        model.putBack(slot.slice(1));
      } else if (batch) {
        batch.end();
        model.putBack(model.slots.splice(at, 1)[0]);
      }
      await turn();
      model.fill(concurrency, size);

      const waiting = [...model.lines.high, ...model.lines.low];
      expect({
        batches: executor.open.length,
        processing: namesOf(queue.processing()),
        pending: namesOf(queue.pending()),
        priorities: jobs.map((job) => queue.ticketOf(job)?.priority),
        counts: [queue.size, queue.waitingCount],
      }).toEqual({
        batches: model.slots.length,
        processing: model.slots.flatMap((slot) => slot.slice(0, 1)),
        pending: [...model.slots.flatMap((slot) => slot.slice(1)), ...waiting],
        priorities: jobs.map(({ name }) => model.priorities.get(name)),
        counts: [model.priorities.size, waiting.length],
      });
    }

    queue.resume();
    await executor.drain();
    expect(queue.size).toBe(0);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
