import { keep, PEOPLE } from './records.ts';
import { draftFrom } from './set-up/draft.ts';
import { referee } from './threads.ts';

/** Opens a link or a file: a saved game to play on, or a scenario to set up. */
export async function arrive(input: string | Uint8Array, file: string | undefined, replace = false): Promise<void> {
  const { scenario, save, waitsForDice = false } = await referee.run('read', input, file);
  if (save === undefined) return keep(scenario, '', { draft: draftFrom(scenario) }, replace);
  // A game that stopped at a roll is being played with real dice, which are not ours to throw.
  return keep(scenario, save, { seating: { ...PEOPLE, rollByHand: waitsForDice } }, replace);
}
