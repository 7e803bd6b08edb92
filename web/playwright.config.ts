import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test',
  outputDir: '../test-results',
  reporter: 'list',
  // The tests ask the built library, which needs no compiling.
  build: { external: ['**/dist/**'] },
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  projects: [
    // These need a browser and so a worker of their own. Left until last, they would keep one core idle.
    { testMatch: 'shipping.spec.ts', fullyParallel: false },
    { testIgnore: 'shipping.spec.ts' },
  ],
  // Tests often wait, so there is one more worker than there are cores.
  workers: Math.min(4, availableParallelism() + 1),
  // A test that needs a second try has a fault. Only a failure waits out these limits, so they allow for a busy machine.
  retries: 0,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    launchOptions: {
      executablePath: process.env.AFFRAY_BROWSER,
      // Fewer processes, and less collecting of garbage.
      args: ['--disable-gpu', '--in-process-gpu', '--js-flags=--single-threaded-gc --min-semi-space-size=16'],
    },
    contextOptions: { reducedMotion: 'reduce' },
    // Only the tests of offline use pay for storing the whole app.
    serviceWorkers: 'block',
    actionTimeout: 45_000,
    screenshot: 'only-on-failure',
  },
});
