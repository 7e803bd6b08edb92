import { Option } from '@commander-js/extra-typings';
import { wholeNumber, writingCommand } from './arguments.ts';

export const workersOption = () =>
  new Option('--workers <n>', 'how many threads to use (default: one for each core)').argParser(wholeNumber(1, 1024));

export const QUEUE_ADDRESS = 'a Redis or Valkey server, such as redis://localhost:6379';

export interface JobFlags {
  readonly workers?: number;
  readonly queue?: string;
  readonly rows?: string;
  readonly resume?: boolean;
  readonly force?: boolean;
}

/** A command whose work is shared among workers. It passes its flags to `runJob`, which it should load lazily. */
export const jobCommand = (name: string, description: string) =>
  writingCommand(name, description)
    .addOption(workersOption())
    .option('--queue <url>', `have "affray worker" do the work, through ${QUEUE_ADDRESS}`)
    .option('--rows <file>', 'keep the rows in this file as they come, and resume from it (default: a temporary one)')
    .option('--resume', 'go on from kept rows even if a --ruleset may read something that cannot be checked');
