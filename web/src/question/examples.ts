import { examples } from 'virtual:examples';
import type { UnitText } from '#ui';

export const fightsOf = (game: string) => examples.filter((each) => each.game === game && each.kind === 'fight');

/** The units of a game's battles, or of its fights that have no table, for those who have no army yet. */
export async function exampleUnits(game: string, kind: 'battle' | 'fight'): Promise<UnitText[]> {
  const wanted = examples.filter(
    (each) => each.game === game && each.kind === kind && each.onTable === (kind === 'battle'),
  );
  const units = (await Promise.all(wanted.map((each) => each.load()))).flatMap((scenario) => scenario.units);
  return units.filter((unit, index) => units.findIndex(({ name }) => name === unit.name) === index);
}
