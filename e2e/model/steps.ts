import fc from 'fast-check';
import { ITEMS } from './suite.ts';
import { SESSIONS } from './transcripts.ts';

const step = (type: string, fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));

// Faults hide where steps meet, so most of them concern the same session and item.
const session = fc.constantFrom(...SESSIONS, 'delegating', 'delegating');
const item = fc.constantFrom(...Object.keys(ITEMS), 'judge', 'judge');
const signal = fc.constantFrom('SIGINT', 'SIGKILL');

const write = step('write', {
  session,
  how: fc.constantFrom('append', 'appendToAgent', 'rewrite', 'shrink'),
});
const edit = weighted([3, step('edit', { item })], [2, step('undo')]);
const run = step('run');

const request = weighted(
  [3, step('open', { session })],
  [3, step('scan')],
  [2, step('rerun', { session, item })],
  [2, step('rerunAll', { session })],
  [2, step('retryErrors')],
);

/** Requests pile up while nothing can finish, and then something happens to them. */
const backlog = step('backlog', {
  // `pause` keeps jobs from starting; `hold` keeps those that have started from ending.
  stall: fc.constantFrom('pause', 'hold'),
  requests: fc.array(request, { minLength: 1, maxLength: 4, size: 'max' }),
  upset: weighted(
    [3, step('none')],
    [1, step('cancelAll')],
    [2, step('cancelOne', { pick: fc.nat(20) })],
    [2, step('restart', { signal })],
    [2, edit],
    [3, write],
    [1, run],
  ),
});

export const anyStep = weighted(
  [8, write],
  [1, step('touch', { session })],
  [3, edit],
  [3, step('toggleOutage')],
  [10, request],
  [8, backlog],
  [1, run],
  [1, step('restart', { signal, meanwhile: fc.option(fc.oneof(write, edit, run, step('clearCache'))) })],
);
