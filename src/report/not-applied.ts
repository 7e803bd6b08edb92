import { closestMatch } from 'leven';
import type { Setting } from '../engine/ruleset.ts';
import { namesIn, type UnitText } from '../engine/scenario/scenario.ts';
import { isOptional } from '../engine/trait-language.ts';
import type { TraitUse } from '../engine/trait-use.ts';
import { parseTrait, TraitBook, traitName, traitsIn } from '../engine/traits.ts';
import { unitsInvolved } from './warnings.ts';

/** A trait that the game does not know, or that found no roll to bend, and so took no part in an answer. */
export interface NotApplied {
  readonly unit: string;
  readonly trait: string;
  readonly text?: string;
  /** A known trait that it may be a slip for. */
  readonly nearest?: string;
  /** Why not, where the trait is known. */
  readonly reason?: string;
}

/** A special rule that has no bearing on moving or fighting, and why. */
export interface NoBearing {
  readonly rule: string;
  readonly reason: string;
}

export function noBearingOn(units: readonly UnitText[], book: TraitBook): NoBearing[] {
  const found = [...new Set(units.flatMap(traitsIn).map(traitName))].flatMap((written) => {
    const is = book.find(written)?.is;
    return is?.['no-bearing'] ? [[is.pattern ? written : is.name, is['no-bearing']] as const] : [];
  });
  return Array.from(new Map(found), ([rule, reason]) => ({ rule, reason }));
}

/** The names of these units' traits that count only when they are used. */
export function optionalNamesOf(units: readonly UnitText[], book: TraitBook): string[] {
  const known = new Set(units.flatMap(traitsIn).flatMap((trait) => book.find(trait)?.is ?? []));
  return [...known].filter(isOptional).map(({ name }) => name);
}

/** A line for each reason. */
export function noBearingLines(rules: readonly NoBearing[]): string[] {
  const named = (why: string) => rules.flatMap(({ rule, reason }) => (reason === why ? rule : [])).join(', ');
  return [...new Set(rules.map(({ reason }) => reason))].map((why) => `No bearing: ${named(why)}, as ${why}.`);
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

/** Those of these units whose trait it was; or the roller, for one that everyone has. */
function passedOverIn(units: readonly UnitText[], book: TraitBook, { by, roll, effect }: TraitUse): NotApplied[] {
  const { is } = book.find(effect.source)!;
  const bends = ({ side }: UnitText) =>
    is.effects?.some((each) => each.roll?.includes(roll) && (each.whose === 'enemy') === (side !== by.side));
  const holders = units.filter((unit) => bends(unit) && traitsIn(unit).some((trait) => book.find(trait)?.is === is));
  const reason = `there is no ${roll} roll here that it can bend`;
  return (holders.length > 0 ? holders : [by]).map(({ name }) => ({ unit: name, trait: effect.source, reason }));
}

/** The unknown traits of those who fight, and on a table of all who might be near enough to matter; then those `passedOver`. */
export function notApplied({ ruleset, scenario }: Setting, passedOver: readonly TraitUse[] = []): NotApplied[] {
  const book = new TraitBook(ruleset.traits, scenario.traits, scenario.units);
  const named = scenario.fight?.flatMap((fight) => [...namesIn(fight, 'attacker'), ...namesIn(fight, 'defender')]);
  const fighting = scenario.units.filter(({ name }) => !named || named.includes(name));
  const idle = passedOver.flatMap((use) => passedOverIn(fighting, book, use));
  return [
    ...unitsInvolved(scenario).flatMap((unit) => notAppliedTo(unit, book)),
    ...new Map(idle.map((each) => [JSON.stringify(each), each])).values(),
  ];
}

/** A line for each unit, as a catalogue may give one a handful. One with more to say has a line to itself. */
export function notAppliedLines(traits: readonly NotApplied[]): string[] {
  const plain = traits.filter(({ nearest, reason }) => !nearest && !reason);
  const byUnit = [...new Set(plain.map(({ unit }) => unit))].map((unit) => ({
    unit,
    trait: plain.flatMap((each) => (each.unit === unit ? each.trait : [])).join(', '),
  }));
  return [...byUnit, ...traits.filter((each) => !plain.includes(each))].map(
    (each) => `Not applied: ${describeNotApplied(each)}`,
  );
}

export function describeNotApplied({ unit, trait, nearest, reason }: NotApplied): string {
  return `${trait} (${unit})${nearest ? `; did you mean ${nearest}?` : ''}${reason ? `, as ${reason}` : ''}`;
}
