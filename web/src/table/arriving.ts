import { keep, PEOPLE } from './records.ts';
import { referee } from './play/useSitting.ts';
import { draftFrom } from './set-up/draft.ts';

/** Opens a link or a file: a saved game to play on, or a scenario to set up. */
export async function arrive(input: string | Uint8Array, file: string | undefined, replace = false): Promise<void> {
  const { scenario, save } = await referee.run('read', input, file);
  if (save === undefined) return keep(scenario, '', { draft: draftFrom(scenario) }, replace);
  return keep(scenario, save, { seating: PEOPLE }, replace);
}
