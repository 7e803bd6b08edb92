// What each player of a hosted fight settles before it begins. Play itself asks for the rest.
import type { Setting } from '../engine/ruleset.ts';
import { same } from '../engine/same.ts';
import type { Field, Fields } from '../engine/scenario/fields.ts';
import { type Fight, namesIn, ROLES, sidesOf } from '../engine/scenario/scenario.ts';
import { TraitBook } from '../engine/traits.ts';
import { nameKey } from '../engine/wording.ts';
import { asFielded } from '../formats/upgrades/equipping.ts';
import { optionalNamesOf } from '../report/not-applied.ts';

type Question = Pick<Setting, 'ruleset' | 'scenario'>;

const unitsAs = ({ scenario }: Question, fight: Fight, role: (typeof ROLES)[number]) =>
  scenario.units.filter(({ name }) => namesIn(fight, role).includes(name));

const chooserOf = ({ chosenBy }: Field, fight: Fight) => (typeof chosenBy === 'function' ? chosenBy(fight) : chosenBy);

const rolesOf = (question: Question, side: string, fight: Fight) =>
  ROLES.filter((role) => unitsAs(question, fight, role).some((unit) => unit.side === side));

/** The keys of a fight in which a side has a say. */
export function choicesOf(question: Question, side: string, fight: Fight): Fields {
  const roles = rolesOf(question, side, fight);
  const hasSay = (field: Field) => {
    const chooser = chooserOf(field, fight);
    return roles.some((role) => chooser === role || chooser === 'holder' || (role === 'defender' && field.presumes));
  };
  return Object.fromEntries(Object.entries(question.ruleset.fields.fight).filter(([, field]) => hasSay(field)));
}

/** What a side's units in a fight have for a key to name: their optional rules for `use`, and else their weapons. */
export function namesHeld(question: Question, side: string, fight: Fight, key: string): string[] {
  const { ruleset, scenario } = question;
  const units = ROLES.flatMap((role) => unitsAs(question, fight, role))
    .filter((unit) => unit.side === side)
    .map((unit) => asFielded(unit, ruleset.fields));
  if (key === 'use') return optionalNamesOf(units, new TraitBook(ruleset.traits, scenario.traits));
  const weapons = units.flatMap((unit) => [unit, ...unit.members]).flatMap((each) => each.weapons ?? []);
  return [...new Set(weapons.map(({ name }) => name))];
}

/** Whether a side may make whatever difference there is in one key between these two. */
export function mayChange(question: Question, side: string, key: string, before: Fight, after: Fight): boolean {
  const [from, to] = [before[key], after[key]];
  if (same(from, to)) return true;
  const field = choicesOf(question, side, after)[key];
  if (!field) return false;
  if (field.presumes) {
    // It takes both to agree to such a value, and either to call it off.
    if (field.presumes(from)) return true;
    return rolesOf(question, side, after).includes(field.presumes(to) ? 'defender' : 'attacker');
  }
  if (chooserOf(field, after) !== 'holder') return true;
  const heldBy = (holder: string) => namesHeld(question, holder, after, key).map(nameKey);
  const [own, any] = [heldBy(side), sidesOf(question.scenario).flatMap(heldBy)];
  const [was, now] = [from, to].map((names) => ((names ?? []) as string[]).map(nameKey)) as [string[], string[]];
  // A name that nobody holds is left from a unit that has been replaced.
  return (
    now.every((name) => was.includes(name) || own.includes(name)) &&
    was.every((name) => now.includes(name) || own.includes(name) || !any.includes(name))
  );
}
