import { InputError } from '../engine/errors.ts';
import type { GameOptions } from '../engine/play/game.ts';
import { MOST_SAVE_BYTES } from '../formats/saved-game.ts';
import { type Game, openGame, type Scenario } from '../index.ts';
import { changesScenario, scenarioIn } from './changes.ts';
import { loadDocument } from './inputs.ts';
import { warn } from './output.ts';

/** A saved game, which takes none of the `flags`; or a new game of a scenario, as `start` has it. */
export function openOrStart(
  file: string,
  flags: GameOptions,
  start: (scenario: Scenario) => Game,
): { game: Game; saved?: { file: string; bytes: Uint8Array } } {
  const input = loadDocument(file, MOST_SAVE_BYTES);
  if (input.kind !== 'saved-game') return { game: start(scenarioIn(file, input)) };
  if (Object.values(flags).some((value) => value !== undefined))
    throw new InputError('a saved game keeps its own --seed, --mode and --ask');
  if (changesScenario()) throw new InputError('a saved game keeps its own units, fight and house rules');
  const { game, notice } = openGame(input.bytes, input.options);
  if (notice) warn(notice);
  if (!game) throw new InputError(`this game cannot go on; "affray replay ${file}" shows it`);
  return { game, saved: { file, bytes: input.bytes } };
}
