import { isOfKind, kindsIn } from '../../toolkit.ts';
import { has, type Unit } from './units.ts';

/** WP-TRT-16: infantry of no stated class are Regular. */
function classesOf(unit: Unit): string[] {
  if (has(unit, 'Vehicle')) return ['Vehicle'];
  return [['Large Infantry', 'Massive Infantry'].find((name) => has(unit, name)) ?? 'Regular Infantry'];
}

const namesOf = (unit: Unit) => [
  unit.card.name,
  ...classesOf(unit),
  ...unit.card.text.traits.flatMap((trait) => {
    const name = typeof trait === 'string' ? trait : trait.name;
    return /[([]| only for |against/i.test(name) ? [] : name;
  }),
];

/** WP-TRT-16: whether a unit is of a kind that some words name: by its class, one of its traits, or its name. */
export const isAmong = (unit: Unit, words: readonly string[]): boolean =>
  words.flatMap(kindsIn).some((kind) => namesOf(unit).some((name) => isOfKind(name, kind)));
