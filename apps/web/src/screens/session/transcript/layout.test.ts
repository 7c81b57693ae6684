import { expect, it } from 'vitest';
import { keyOf, layOut, linkAgents } from './layout.ts';

function arrange(totals, calls, open) {
  const outline = {
    sources: Object.entries(totals).map(([source, total]) => ({ source, total, callId: null })),
    calls: Object.entries(calls).map(([id, [source, index]]) => ({ id, source, index })),
  };
  const agents = linkAgents(
    outline,
    Object.keys(calls).map((source) => ({ source, toolCallId: source })),
  );
  const layout = layOut(
    agents,
    (source) => totals[source],
    (source) => open.includes(source),
  );
  const slots = Array.from({ length: layout.count }, (_, position) => layout.slotAt(position));
  return { layout, slots, keys: slots.map((slot) => '>'.repeat(slot.depth) + keyOf(slot)) };
}

it('nests open agents under their calls, and puts those with no call last', () => {
  const { layout, slots, keys } = arrange(
    { session: 2, stray: 9, a: 2, b: 1 },
    { a: ['session', 0], b: ['a', 0] },
    ['a', 'b'],
  );
  expect(keys).toEqual([
    '0 session',
    'heading a',
    '>0 a',
    '>heading b',
    '>>0 b',
    '>1 a',
    '1 session',
    'heading stray',
  ]);
  expect(slots.filter(({ index }) => index !== undefined).map(layout.positionOf)).toEqual([0, 2, 4, 5, 6]);
  expect(layout.positionOf({ source: 'stray', index: 0 })).toBeUndefined();
});

it('still shows agents that claim to have started each other', () => {
  const { keys } = arrange({ session: 1, a: 1, b: 1 }, { a: ['b', 0], b: ['a', 0] }, ['a', 'b']);
  expect(keys).toEqual(['0 session', 'heading b', '>0 b', '>heading a', '>>0 a']);
});
