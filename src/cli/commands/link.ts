import { InputError } from '../../engine/errors.ts';
import { MOST_SAVE_BYTES } from '../../formats/saved-game.ts';
import { makeLink, openGame, parseArmy, play } from '../../index.ts';
import { command, FILE, seedNumber } from '../arguments.ts';
import { changesScenario, scenarioIn } from '../changes.ts';
import { loadDocument, reading } from '../inputs.ts';
import { report, warn } from '../output.ts';

function contentsOf(file: string, seed: number | undefined) {
  const input = loadDocument(file, MOST_SAVE_BYTES);
  const { kind } = input;
  if (kind === 'saved-game' && (seed !== undefined || changesScenario()))
    throw new InputError('a saved game keeps its own dice, units, fight and house rules');
  if (seed !== undefined) return play(scenarioIn(file, input), { ...reading, seed });
  if (kind === 'scenario' || changesScenario()) return scenarioIn(file, input);
  if (kind === 'army') return parseArmy(input.bytes, input.options);
  const opened = openGame(input.bytes, input.options);
  if (opened.notice) warn(opened.notice);
  return opened;
}

export const linkCommand = command('link', 'make a link that holds a whole scenario, army or saved game')
  .argument('<file>', `${FILE}; or a saved game`)
  .option('--address <url>', 'where the browser app is served, to put before the link')
  .option('--seed <s>', 'play the scenario with this seed, and link to that game', seedNumber)
  .action((file, { json, address, seed }) => {
    const link = makeLink(contentsOf(file, seed), { ...reading, address });
    report(json, { link }, () => link);
  });
