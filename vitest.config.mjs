import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    isolate: false,
    // Many tests only wait for a command or a server, so no core need be kept free.
    maxWorkers: availableParallelism(),
  },
});
