import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Feed } from './feed.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ref = (id) => ({ projectName: 'shop', sessionId: String(id) });
const ALL = { all: true, sessions: [] };

function setUp() {
  const events = new EventEmitter();
  const status = vi.fn(() => ({ reads: status.mock.calls.length }));
  const feed = new Feed({ events, queue: { status } });
  const change = (id, what = 'results') => events.emit('change', { session: ref(id), what });

  /** The updates of a subscriber that keeps up. */
  function collect(topics, signal) {
    const updates = [];
    void (async () => {
      for await (const update of feed.subscribe(topics, signal)) updates.push(update);
    })();
    return updates;
  }
  return { events, status, feed, change, collect };
}

test('it opens with the state, sends the first change at once and merges the rest of a burst', async () => {
  const { change, collect } = setUp();
  const updates = collect({ changes: true });
  change(1, 'transcript');
  await vi.advanceTimersByTimeAsync(0);
  change(1, 'transcript');
  change(1, 'results');
  change(2);
  await vi.advanceTimersByTimeAsync(99);
  expect(updates).toEqual([
    { changes: ALL },
    { changes: { all: false, sessions: [{ ...ref(1), transcript: true, results: false }] } },
  ]);

  await vi.advanceTimersByTimeAsync(1);
  expect(updates[2].changes.sessions).toEqual([
    { ...ref(1), transcript: true, results: true },
    { ...ref(2), transcript: false, results: true },
  ]);
});

test('a backlog gives a few events a second, ends on the latest status, and leaves no timer', async () => {
  const { events, status, change, collect } = setUp();
  const updates = collect({ queue: true, changes: true });
  for (let ms = 0; ms < 3000; ms++) {
    change(ms);
    events.emit('progress');
    await vi.advanceTimersByTimeAsync(1);
  }
  status.mockReturnValue('drained');
  events.emit('progress');
  await vi.advanceTimersByTimeAsync(1000);

  expect(updates.length).toBeLessThan(30);
  expect(updates.findLast((update) => update.changes).changes).toEqual(ALL);
  expect(updates.findLast((update) => update.queue).queue).toBe('drained');
  expect(vi.getTimerCount()).toBe(0);
});

test('a subscriber to one session hears of no other, in a backlog too', async () => {
  const { events, change, collect } = setUp();
  const quiet = collect({ changes: true, session: ref('quiet') });
  const busy = collect({ changes: true, session: ref(7) });
  for (let id = 0; id < 1000; id++) change(id);
  await vi.advanceTimersByTimeAsync(1000);
  expect(quiet).toEqual([{ changes: ALL }]);
  expect(busy[1].changes).toEqual({
    all: false,
    sessions: [{ ...ref(7), transcript: false, results: true }],
  });

  events.emit('change', { what: 'results' });
  await vi.advanceTimersByTimeAsync(0);
  expect(quiet).toEqual([{ changes: ALL }, { changes: ALL }]);
});

test('a hundred subscribers share one reading of the status', async () => {
  const { events, status, collect } = setUp();
  const audience = Array.from({ length: 100 }, () => collect({ queue: true }));
  await vi.advanceTimersByTimeAsync(0);
  status.mockClear();
  events.emit('progress');
  await vi.advanceTimersByTimeAsync(0);
  expect(status).toHaveBeenCalledTimes(1);
  expect(audience.every((updates) => updates.length === 2)).toBe(true);
});

test('a stalled subscriber is owed one update, however much it missed', async () => {
  const { events, feed, change } = setUp();
  const stalled = feed.subscribe({ queue: true, changes: true });
  await stalled.next();
  for (let id = 0; id < 200; id++) {
    change(id);
    events.emit('progress');
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect((await stalled.next()).value).toEqual({ queue: { reads: 2 }, changes: ALL });
});

test('it stops listening when the last subscriber leaves, a stalled one too', async () => {
  const { events, feed, collect } = setUp();
  const leaving = new AbortController();
  collect({ queue: true }, leaving.signal);
  await feed.subscribe({ changes: true }, leaving.signal).next();
  expect(events.eventNames()).toEqual(['progress', 'change']);
  leaving.abort();
  expect(events.eventNames()).toEqual([]);
});
