import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { TEST_FLAGS } from './scripts/shell.mjs';

const hook = JSON.stringify(new URL('test/loading.mjs', import.meta.url).href);
const registering = `import { register } from 'node:module'; register(${hook});`;

const isSlow = ({ moduleId }) => Number(/\/(conformance|docs|battles|queue)\.test\.ts$/.test(moduleId));

/** Vitest starts with the longest files, but these short ones would then keep one core busy after the rest had ended. */
class SlowestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    isolate: false,
    sequence: { sequencer: SlowestFirst },
    // Many tests only wait for a command or a server, so no core need be kept free.
    maxWorkers: availableParallelism(),
    server: { deps: { external: [/\/src\/.*\.tsx?$/] } },
    execArgv: [
      `--import=data:text/javascript,${encodeURIComponent(registering)}`,
      '--enable-source-maps',
      ...TEST_FLAGS,
      // The rules make much short-lived garbage, and the cores are all busy.
      '--min-semi-space-size=32',
      '--single-threaded-gc',
      // Once a matcher has read a point, V8 would convert every later one as it is used, and geometry would crawl.
      '--no-unbox-double-arrays',
    ],
  },
});
