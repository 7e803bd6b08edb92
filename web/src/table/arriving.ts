import { keep, PEOPLE } from './records.ts';
import { draftFrom } from './set-up/draft.ts';
import { referee } from './threads.ts';

/** Stores a link or a file, as a saved game to play on or a scenario to set up, and gives its address. */
export async function arrive(input: string | Uint8Array, file?: string): Promise<string> {
  const { scenario, save, waitsForDice = false } = await referee.run('read', input, file);
  if (save === undefined) return keep(scenario, '', { draft: draftFrom(scenario) });
  // A game that stopped at a roll is being played with real dice, which are not ours to throw.
  return keep(scenario, save, { seating: { ...PEOPLE, rollByHand: waitsForDice } });
}
