import { dice, lowest, parseDice } from '../../dice/expression.ts';
import type { Ruleset } from '../ruleset.ts';
import { bracketFault, figureTaken } from '../trait-brackets.ts';
import { makeTrait, parseTrait, type TraitEffect, type TraitRule } from '../traits.ts';
import { listed, plainKey, quoted } from '../wording.ts';
import { list, record } from './field-groups.ts';
import { diceExpression, type Field, field, flag, type Notes, oneOf, type Place, text, whole } from './fields.ts';
import {
  amount,
  checkTableEffect,
  checkUses,
  type OnATable,
  tableEffectKeys,
  usesKeys,
} from './table-effect-fields.ts';

const faces = (help: string) => list(whole({ min: 1, max: 1000 }), { single: true, min: 1, max: 1000, help });

/** A field that takes a few words besides its own values. */
function orWords<Value>(words: readonly string[], other: Field<Value>, schema: object): Field {
  const read = (raw: unknown, place: Place) =>
    (typeof raw === 'string' ? words.find((word) => plainKey(word) === plainKey(raw)) : undefined) ??
    other.read(raw, place);
  return field<unknown, Notes>('any', { help: other.help, words }, read, {
    schema: { anyOf: [{ enum: words }, schema] },
  });
}

const [plainBonus, rolledBonus] = [
  amount('Plain successes added by each success that shows a face in "on".', 1),
  diceExpression(),
];

export const CHANGES = {
  dice: amount('Dice added to the roll.', -100),
  reroll: orWords(['failures', 'successes'], faces('Faces to roll once more, or "failures" or "successes".'), {
    type: ['integer', 'array'],
  }),
  modify: amount('Added to each die; a bonus always helps.', -100),
  cap: amount('The most that all modifiers together count for.', 0),
  'bonus-cap': amount('The most that they help by.', 0),
  fails: faces('Natural faces that always fail.'),
  succeeds: faces('Natural faces that always succeed.'),
  explode: faces('Faces that add another die.'),
  'explode-once': faces('The same, but not on an added die.'),
  outright: faces('Faces whose success skips the next roll.'),
  bonus: {
    ...plainBonus,
    schema: { type: ['string', 'integer'] },
    read: (raw: unknown, place: Place) => (/d\d/i.test(String(raw)) ? rolledBonus : plainBonus).read(raw, place),
  },
  automatic: whole({ min: 1, max: 100, words: ['X', 'all'], help: 'Successes added without a roll, or "all".' }),
  ignore: amount('Successes that are discarded.', 1),
  multiply: orWords(['X'], diceExpression({ help: 'What each success counts for.' }), { type: ['string', 'integer'] }),
  'dice-times': amount('For a total: how many times over its dice are thrown.', 1),
  'at-least': amount('For a total: the least that it comes to.', 0),
  'at-most': amount('For a total: the most that it comes to.', 0),
};

/** `onFaces` lists the changes, besides a bonus and a multiplier, that are made `on` some faces. */
export function checkEffect(effect: TraitEffect, place: Place, changes: string[], onFaces: string[] = []): void {
  if (!changes.some((key) => key in effect))
    place.wrong(`this effect does nothing; give one of: ${changes.join(', ')}`);
  const earned = ['bonus', ...onFaces];
  for (const key of earned)
    if (key in effect && !effect.on) place.at(key).wrong('this needs "on", the faces that earn it');
  if (effect.on && !effect.multiply && !earned.some((key) => key in effect))
    place.at('on').wrong(`"on" goes with ${listed([...earned, 'multiply'].map(quoted), 'or')}`);
  if (lowest(parseDice(`${effect.bonus}`) ?? dice(0)) < 0) place.at('bonus').wrong('this could be less than 0');
  const times = parseDice(effect.multiply ?? '');
  if (times && lowest(times) < (effect.on ? 1 : 0)) place.at('multiply').wrong('this could multiply by too little');
  if (effect.on && effect.multiply && effect.bonus !== undefined)
    place.at('multiply').wrong('with "on", give "multiply" or "bonus", and not both');
}

/** A field that is checked as a whole, once each of its parts is sound. */
export function checked<Value>(parts: Field, check: (value: Value, place: Place) => Value | void): Field<Value> {
  const read = (raw: unknown, place: Place) => {
    const known = place.problems.length;
    const value = parts.read(raw, place) as Value;
    return (place.problems.length === known && check(value, place)) || value;
  };
  return { ...parts, read };
}

type Declared = Pick<Ruleset, 'rolls' | 'circumstances' | 'effect' | 'language'> & Partial<Pick<Ruleset, 'fields'>>;

export function effectKeys({ rolls, circumstances }: Declared) {
  return {
    roll: list(oneOf(rolls), { required: true, single: true, min: 1, help: 'The rolls that it bends.' }),
    whose: oneOf(['own', 'enemy'], {
      default: 'own',
      help: 'Whether it bends its own rolls, or those made against it.',
    }),
    when: list(oneOf(circumstances), { single: true, help: 'Circumstances that must all hold.' }),
    unless: list(oneOf(circumstances), { single: true, help: 'Circumstances that must not hold.' }),
    against: text({ help: 'A trait that the opponent must have.' }),
    ...CHANGES,
    on: faces('The faces that earn a bonus or are multiplied.'),
  };
}

function effectOnATable(game: Declared & OnATable): Field<TraitEffect> {
  const [plain, more] = [effectKeys(game), tableEffectKeys(game)];
  const one = oneOf(['success', 'failure'], { help: 'One die is re-rolled: the best success, or the worst failure.' });
  const keys = {
    ...plain,
    roll: list(oneOf(game.rolls), { single: true, help: plain.roll.help }),
    'reroll-one': one,
    ...more,
  };
  return checked<TraitEffect>(record(keys), (effect, place) => {
    // A form has an empty list where no roll is ticked.
    const { roll = [], ...rest } = effect;
    if (checkTableEffect(roll.length > 0 ? effect : rest, place, game)) return rest;
    if (roll.length === 0)
      return place.wrong('say which "roll" it bends, what it is to "change", or what it is to "grant"');
    const stray = Object.keys(more).find((key) => key in effect && !['to', 'near', 'weapon'].includes(key));
    if (stray) return place.at(stray).wrong(`an effect that bends a roll takes no "${stray}"`);
    return checkEffect(effect, place, [...Object.keys(CHANGES), 'reroll-one']);
  });
}

export function traitRuleField(game: Declared): Field<TraitRule> {
  const table = game.language && (game as Declared & OnATable);
  const effect =
    game.effect ??
    (table
      ? effectOnATable(table)
      : checked<TraitEffect>(record(effectKeys(game)), (each, place) =>
          checkEffect(each, place, Object.keys(CHANGES)),
        ));
  const trait = record({
    name: text({ required: true }),
    text: text(),
    takes: oneOf(['number', 'dice'], { help: 'What X stands for; this is worked out from the effects.' }),
    everyone: flag({ help: 'Every model has it, without saying so.' }),
    ...usesKeys(game.language ?? {}),
    effects: list(effect, { default: [], single: true, max: 50 }),
  });
  return checked<TraitRule>(trait, (rule, place) => {
    if (table) checkUses(rule, place, table);
    // Only a system rolls dice for a value.
    const isWhole = table && rule.effects!.some(({ add, set }) => typeof (add ?? set) === 'string');
    const [{ name, value }, takes] = [
      parseTrait(rule.name),
      figureTaken({ ...rule, takes: isWhole ? 'number' : undefined }),
    ];
    const isAny = /^[xn]\+?$/i.test(value ?? '');
    if (!takes) return { ...rule, name: isAny ? name : makeTrait({ name, value }) };
    if (rule.everyone) place.at('everyone').wrong('a trait that everyone has cannot take a figure: replace X');
    // With X it is one trait for every figure, whichever its name was written with.
    if (value !== undefined && !isAny && bracketFault(rule, value))
      place.at('name').wrong(`X cannot stand for ${quoted(value)}; write a figure in the effect, in place of X`);
    return { ...rule, name, takes };
  });
}
