import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages,e2e}/**/*.test.ts'],
    // Tests mostly wait for other processes, so no core is kept for the runner.
    maxWorkers: '100%',
    // Most tests start real processes, and a busy machine must not fail them.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
