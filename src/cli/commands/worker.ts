import { availableParallelism } from 'node:os';
import { plural } from '../../engine/wording.ts';
import { codeOf } from '../../node/fingerprint.ts';
import { command } from '../arguments.ts';
import { QUEUE_ADDRESS, workersOption } from '../job-flags.ts';
import { report, warn } from '../output.ts';
import { rulesetModules } from '../own-games.ts';
import { onStopSignal } from '../signals.ts';

export const workerCommand = command('worker', 'do the work of commands that were given --queue, until stopped')
  .requiredOption('--queue <url>', QUEUE_ADDRESS)
  .addOption(workersOption())
  .action(async ({ json, queue, workers = availableParallelism() }) => {
    const { serve } = await import('../../node/queue-worker.ts');
    const worker = await serve(queue, workers, codeOf(rulesetModules), warn);
    const signalled = new Promise<void>((resolve) => {
      // Only the first signal is caught, so a second stops it at once.
      const stopCatching = onStopSignal(() => resolve(stopCatching()));
    });
    warn(`Working for ${worker.address} with ${plural(workers, 'thread')}. Ctrl-C stops it.`);
    let batches: number;
    try {
      await Promise.race([signalled, worker.failed]);
    } finally {
      batches = await worker.stop();
      // With the server down, BullMQ would go on dialling it for ever.
      setTimeout(() => process.exit(), 100).unref();
    }
    report(json, { orders: batches }, () => `Stopped, after ${plural(batches, 'batch', 'batches')}.`);
  });
