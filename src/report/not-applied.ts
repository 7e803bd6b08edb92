import { closestMatch } from 'leven';
import type { Setting } from '../engine/ruleset.ts';
import { namesIn, onTable, type TraitText, type UnitText } from '../engine/scenario/scenario.ts';
import { parseTrait, TraitBook, traitName } from '../engine/traits.ts';

/** A trait that the game does not know, and so took no part in an answer. */
export interface NotApplied {
  readonly unit: string;
  readonly trait: string;
  readonly text?: string;
  /** A known trait that it may be a slip for. */
  readonly nearest?: string;
}

function traitsIn({ traits, weapons, members }: UnitText): TraitText[] {
  const armed = [...weapons, ...members.flatMap((member) => member.weapons ?? [])];
  return [...traits, ...members.flatMap((member) => member.traits), ...armed.flatMap((weapon) => weapon.traits)];
}

export function notAppliedTo(unit: UnitText, book: TraitBook): NotApplied[] {
  const unknown = new Map(
    traitsIn(unit).flatMap((trait) => (book.find(trait) ? [] : [[traitName(trait), trait] as const])),
  );
  return Array.from(unknown, ([trait, given]) => {
    const text = typeof given === 'string' ? undefined : given.text;
    // One that comes with its rule's text is no slip.
    const nearest = !text && closestMatch(parseTrait(trait).name.slice(0, 80), book.names, { maxDistance: 2 });
    return { unit: unit.name, trait, ...(text && { text }), ...(nearest && { nearest }) };
  });
}

/** The unknown traits of those who fight; and, on a table, of all who might be near enough to matter. */
export function notApplied({ ruleset, scenario }: Setting): NotApplied[] {
  const book = new TraitBook(ruleset.traits, scenario.traits);
  const named = scenario.fight?.flatMap((fight) => [...namesIn(fight, 'attacker'), ...namesIn(fight, 'defender')]);
  return scenario.units
    .filter(({ name }) => !named || onTable(scenario) || named.includes(name))
    .flatMap((unit) => notAppliedTo(unit, book));
}

/** A line for each unit, as a catalogue may give one a handful. A likely slip has a line to itself. */
export function notAppliedLines(traits: readonly NotApplied[]): string[] {
  const plain = traits.filter(({ nearest }) => !nearest);
  const byUnit = [...new Set(plain.map(({ unit }) => unit))].map((unit) => ({
    unit,
    trait: plain.flatMap((each) => (each.unit === unit ? each.trait : [])).join(', '),
  }));
  return [...byUnit, ...traits.filter(({ nearest }) => nearest)].map(
    (each) => `Not applied: ${describeNotApplied(each)}`,
  );
}

export function describeNotApplied({ unit, trait, nearest }: NotApplied): string {
  return `${trait} (${unit})${nearest ? `; did you mean ${nearest}?` : ''}`;
}
