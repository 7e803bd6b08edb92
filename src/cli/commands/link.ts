import { InputError } from '../../engine/errors.ts';
import { MOST_SAVE_BYTES } from '../../formats/saved-game.ts';
import { sniff } from '../../formats/sniffing.ts';
import { makeLink, openGame, parseArmy } from '../../index.ts';
import { changesScenario, command, FILE, loadInput, reading, scenarioIn } from '../inputs.ts';
import { report, warn } from '../output.ts';

function contentsOf(file: string) {
  const input = loadInput(file, MOST_SAVE_BYTES);
  const kind = sniff(input.bytes);
  if (kind === 'scenario' || changesScenario()) return scenarioIn(file, input);
  if (kind === 'army') return parseArmy(input.bytes, input.options);
  const { game, notice } = openGame(input.bytes, input.options);
  if (notice) warn(notice);
  if (!game) throw new InputError('this game no longer fits the rules, so it can only be shared as a file');
  return game;
}

export const linkCommand = command('link', 'make a link that holds a whole scenario, army or saved game')
  .argument('<file>', `${FILE}; or a saved game`)
  .option('--address <url>', 'where the browser app is served, to put before the link')
  .action((file, { json, address }) => {
    const link = makeLink(contentsOf(file), { ...reading, address });
    report(json, { link }, () => link);
  });
