import type { Ruleset, RuleText } from '../engine/ruleset.ts';
import type { UnitText } from '../engine/scenario/scenario.ts';
import { makeTrait, parseTrait, TraitBook } from '../engine/traits.ts';
import { changesOf, equipped } from '../formats/upgrades/equipping.ts';
import { type NoBearing, noBearingOn, notAppliedTo } from './not-applied.ts';
import { describeTrait } from './table-trait-wording.ts';

/** A special rule that a game knows, under the id of the rule that gives it. */
export interface SpecialRuleText extends RuleText {
  readonly name: string;
  readonly state: 'applied' | 'no-bearing';
}

/** What a rule says after "`Name`:", as far as the next name. */
function clauseOn(name: string, { text }: RuleText): string | undefined {
  const clauses = text.split(/(?<=\.) (?=`|House:)/).map((clause) => /^`([^`]+)`: (.*)/.exec(clause));
  return clauses.find((clause) => clause && parseTrait(clause[1]!).name === name)?.[2];
}

export function specialRulesOf({ traits, rules, language }: Ruleset): SpecialRuleText[] {
  const listed = traits.flatMap((trait) => {
    const { name, aliases = [], rule, takes, 'no-bearing': reason } = trait;
    const giver = rules.find(({ id }) => id === rule);
    if (!giver) return [];
    const text = trait.text ?? clauseOn(name, giver) ?? ((language && describeTrait(trait, { language })) || undefined);
    const called = [makeTrait({ name, value: takes && 'X' }), ...aliases].join(', or ');
    const does = reason ? `no bearing, as ${reason}.` : (text ?? `see ${giver.id}.`);
    return [{ ...giver, name, state: reason ? 'no-bearing' : 'applied', text: `${called}: ${does}` } as const];
  });
  return listed.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** The special rules of an army that take no part in its fights. */
export interface RulesLeft {
  /** `upgrade` marks one that the unit has only by an upgrade that it has not taken. */
  readonly 'not-applied': readonly { readonly unit: string; readonly rule: string; readonly upgrade?: true }[];
  readonly 'no-bearing': readonly NoBearing[];
}

function withEveryUpgrade(unit: UnitText): UnitText {
  const changes = (unit.upgrades ?? []).flatMap(changesOf);
  return {
    ...unit,
    traits: [...unit.traits, ...changes.flatMap(({ traits = [] }) => traits)],
    weapons: [...unit.weapons, ...changes.flatMap(({ weapons = [] }) => weapons)],
  };
}

export function rulesLeftIn(units: readonly UnitText[], { traits, fields }: Ruleset): RulesLeft {
  const book = new TraitBook(traits);
  const unknownIn = (unit: UnitText) => notAppliedTo(unit, book).map(({ trait }) => trait);
  const unknown = units.flatMap((unit) => {
    const had = unknownIn(equipped(unit, fields));
    const offered = unknownIn(withEveryUpgrade({ ...unit, traits: [], weapons: [], members: [] }));
    return [
      ...had.map((rule) => ({ unit: unit.name, rule })),
      ...offered.flatMap((rule) => (had.includes(rule) ? [] : { unit: unit.name, rule, upgrade: true as const })),
    ];
  });
  return { 'not-applied': unknown, 'no-bearing': noBearingOn(units.map(withEveryUpgrade), book) };
}
