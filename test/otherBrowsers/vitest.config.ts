import { defineConfig } from 'vitest/config';

// The limits are generous, so that a busy machine fails nothing.
export default defineConfig({
  test: {
    include: ['test/otherBrowsers/*.test.ts'],
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 120_000, interval: 100 } },
  },
});
