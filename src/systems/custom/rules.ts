import { ruleTexts } from '../../engine/ruleset.ts';

// prettier-ignore
export const RULES = ruleTexts([
  ['CG-ROLL-1', 'house', 'Each model that fights rolls the attacks of every weapon that it carries. The dice go through the listed rolls in order.'],
  ['CG-ROLL-2', 'house', 'The striker rolls to hit and to wound, and each success goes on. The target rolls a save or a ward, and each success stops one. A model with no such stat has no save or ward, beyond the successes that a trait gives it.'],
  ['CG-ROLL-3', 'house', 'A die needs the roller\'s stat of the roll\'s name, a weapon\'s before its bearer\'s; or the opponent\'s stat; or a fixed number. It needs that or more, unless the roll is "under".'],
  ['CG-ROLL-4', 'house', 'A roll may compare stats instead: Skill with Skill to hit, and Strength with Toughness otherwise. Equals need the upper half of the die. By "difference", each point moves that by one. By "ratio", more moves it by one and double by two.'],
  ['CG-ROLL-5', 'house', 'A weapon\'s AP helps its bearer on a save, and on any other roll that is marked "ap".'],
  ['CG-ROLL-6', 'house', 'A roll may name natural faces that always fail or succeed, and a cap on all its modifiers together.'],
  ['CG-DMG-1', 'house', 'Each die that gets through does its weapon\'s damage to one model, which is removed when it has lost its Wounds. What is left over goes on to the next model, or is lost if "spill" is off.'],
  ['CG-DMG-2', 'house', 'Models fall from the back of a unit\'s list, so its members fall last. The model that is next to fall gives the stats and traits that an attack is rolled against, up to its first save or ward. From there, each wound meets the model that it falls on.'],
  ['CG-ORD-1', 'house', 'Both sides strike together, and the dead still roll; or the attacker, the defender or the higher Initiative strikes first, and only survivors strike back. Equal Initiative is together.'],
  ['CG-ORD-2', 'house', 'Charging, the flank and the rear count in the first round, and cover in all. They do nothing until a trait asks about them.'],
  ['CG-END-1', 'house', 'A side wins by being the only one left, or else by doing more damage in the last round. Equal damage is a draw. A fight to the finish in which nobody can be harmed is a stalemate.'],
  ['CG-END-2', 'house', 'If morale is listed, the side that took more damage in a round tests once, with the stats of its last model to fall, and flees if it fails. With "margin", the difference in damage counts against it.'],
]);
