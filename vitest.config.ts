import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{test,properties,scenarios}/**/*.test.ts'],
    setupFiles: ['properties/setup.ts'],
    // The model is pure, so test files can share one copy of it.
    isolate: false,
    testTimeout: 120_000,
  },
});
