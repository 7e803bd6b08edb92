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
  // Tests often wait, so there is one more worker than there are cores.
  workers: Math.min(4, availableParallelism() + 1),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: process.env.AFFRAY_BROWSER },
    contextOptions: { reducedMotion: 'reduce' },
    // Only the tests of offline use pay for storing the whole app.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
