import { availableParallelism } from 'node:os';
import { plural } from '../../engine/wording.ts';
import { command } from '../arguments.ts';
import { QUEUE_ADDRESS, workersOption } from '../job-flags.ts';
import { report, warn } from '../output.ts';
import { rulesetModules } from '../own-games.ts';

export const workerCommand = command('worker', 'do the work of commands that were given --queue, until stopped')
  .requiredOption('--queue <url>', QUEUE_ADDRESS)
  .addOption(workersOption())
  .action(async ({ json, queue, workers = availableParallelism() }) => {
    const { serve } = await import('../../node/queue-worker.ts');
    const serving = await serve(queue, workers, rulesetModules, warn);
    await new Promise<void>((resolve) => {
      // Only the first signal is caught, so a second stops it at once.
      const stop = () => {
        process.off('SIGINT', stop).off('SIGTERM', stop);
        resolve();
      };
      process.on('SIGINT', stop).on('SIGTERM', stop);
      warn(`Working for ${serving.address} with ${plural(workers, 'thread')}. Ctrl-C stops it.`);
    });
    const orders = await serving.stop();
    report(json, { orders }, () => `Stopped, after ${plural(orders, 'order')}.`);
    // With the server down, BullMQ would go on dialling it for ever.
    setTimeout(() => process.exit(), 100).unref();
  });
