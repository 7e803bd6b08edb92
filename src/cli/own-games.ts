import { resolve } from 'node:path';
import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { loadRulesets } from '../node/rulesets.ts';
import { reading } from './inputs.ts';

/** The modules named by `--ruleset`, for workers to load too. */
export const rulesetModules: string[] = [];

/** Gives a command `--ruleset`, and loads those games before it runs. */
export function takingRulesets(command: CommandUnknownOpts): CommandUnknownOpts {
  const files: string[] = [];
  command.option('--ruleset <file>', 'load a game of your own from a JavaScript module', (file) => files.push(file));
  return command.hook('preAction', async () => {
    reading.rulesets = await loadRulesets(files);
    rulesetModules.push(...files.map((file) => resolve(file)));
  });
}
