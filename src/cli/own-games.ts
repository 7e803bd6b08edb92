import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { loadRulesets, type RulesetModule } from '../node/rulesets.ts';
import { reading } from './inputs.ts';

/** The modules named by `--ruleset`, for workers to load too. */
export const rulesetModules: RulesetModule[] = [];

/** Gives a command `--ruleset`, and loads those games before it runs. */
export function takingRulesets(command: CommandUnknownOpts): CommandUnknownOpts {
  const files: string[] = [];
  command.option('--ruleset <file>', "load a game of your own from a system's file or a JavaScript module", (file) =>
    files.push(file),
  );
  return command.hook('preAction', async () => {
    rulesetModules.push(...(await loadRulesets(files)));
    reading.rulesets = rulesetModules.flatMap(({ games }) => games);
  });
}
