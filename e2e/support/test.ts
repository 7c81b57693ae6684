import { test as base } from 'vitest';
import { Sandbox } from './sandbox.ts';

export { describe, expect } from 'vitest';

/** A test with a `box` of its own, which is cleared away with everything that was started in it. */
export const test = base.extend<{ box: Sandbox }>({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern.
  box: async ({}, use) => {
    const box = new Sandbox();
    await use(box);
    await box.dispose();
  },
});
