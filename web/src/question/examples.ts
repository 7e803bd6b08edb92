import { examples } from 'virtual:examples';
import type { UnitText } from '#ui';

export const fightsOf = (game: string) => examples.filter((each) => each.game === game && each.kind === 'fight');

/** The units of a game's examples, for those who have no army yet. */
export async function exampleUnits(game: string): Promise<UnitText[]> {
  const scenarios = await Promise.all(fightsOf(game).flatMap((each) => (each.onTable ? [] : each.load())));
  const units = scenarios.flatMap((scenario) => scenario.units);
  return units.filter((unit, index) => units.findIndex(({ name }) => name === unit.name) === index);
}
