import type { Scenario } from 'affray';
import { type GameOptions, same, type Seating } from '#ui';
import { all } from '../store/database.ts';
import { isTable, keep, PEOPLE } from './records.ts';
import { draftFrom } from './set-up/draft.ts';
import { referee } from './threads.ts';

/** Who plays this very game, if it is already on a table here: one with the same dice, and the same moves as far as both go. */
async function seatingOf({ game }: Scenario, save: string): Promise<Seating | undefined> {
  const { seed, tape = [] } = JSON.parse(save) as GameOptions;
  const tables = (await all('games'))
    .filter(isTable)
    .filter((each) => each.game === game && each.save && !each.extra.unseated);
  return tables.find((each) => {
    const other = JSON.parse(each.save) as GameOptions;
    return other.seed === seed && (other.tape ?? []).slice(0, tape.length).every((entry, at) => same(entry, tape[at]));
  })?.extra.seating;
}

/** Stores a link or a file, as a saved game to play on or a scenario to set up, and gives its address. */
export async function arrive(input: string | Uint8Array, file?: string): Promise<string> {
  const { scenario, save, waitsForDice = false } = await referee.run('read', input, file);
  if (save === undefined) return keep(scenario, '', { draft: draftFrom(scenario) });
  const known = await seatingOf(scenario, save);
  // A game that stopped at a roll is being played with real dice, which are not ours to throw.
  const seating = { ...(known ?? PEOPLE), rollByHand: waitsForDice || (known?.rollByHand ?? false) };
  return keep(scenario, save, { seating, unseated: known ? undefined : true });
}
