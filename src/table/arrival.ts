import { InputError } from '../engine/errors.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { onTable, type Scenario } from '../engine/scenario/scenario.ts';
import { located, parseDocumentText } from '../formats/document.ts';
import { MOST_SAVE_BYTES, readSave } from '../formats/saved-game.ts';
import { kindOf, readScenario } from '../formats/scenario.ts';
import { gameOf } from '../odds/games.ts';

/** Reads a file or a link that may hold a scenario or a saved game. A saved game comes back as JSON, unchanged. */
export function readForTable(
  input: string | Uint8Array,
  file: string | undefined,
  rulesets: readonly Ruleset[],
): { readonly scenario: Scenario; readonly save?: string; readonly waitsForDice?: boolean } {
  const { value, locate } = parseDocumentText(input, file, MOST_SAVE_BYTES);
  return located(locate, () => {
    if (kindOf(value) === 'saved-game') {
      const { position, game } = readSave(value, rulesets, gameOf);
      if (!onTable(position)) throw new InputError('this fight has no table: open it on the Referee screen');
      // A game that opens with a roll waits for it whoever is to throw, until it has begun.
      const waitsForDice = game?.waiting.kind === 'roll' && game.tape.length > 0;
      return { scenario: position, save: JSON.stringify(value), waitsForDice };
    }
    // Read again, as a scenario has a lower limit on its size.
    const { written: scenario, ruleset } = readScenario(parseDocumentText(input, file).value, rulesets);
    if (ruleset.map === 'none') throw new InputError(`${ruleset.name} is not played on a table`);
    return { scenario };
  });
}
