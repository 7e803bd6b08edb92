// The keys of a system's file. They read it, and make its schema and the manual's tables.
import { isRecord, keyed, list, record } from '../../engine/scenario/field-groups.ts';
import { type Field, field, type Fields, flag, oneOf, type Place, text, whole } from '../../engine/scenario/fields.ts';
import { traitRuleField } from '../../engine/scenario/trait-fields.ts';
import type { TraitEffect } from '../../engine/traits.ts';
import { plainKey, quoted } from '../../engine/wording.ts';
import { changesIn, effectField, named, only } from './effect-field.ts';
import type { Vocabulary } from './names.ts';
import { conditionField, type Scope, valueField } from './phrase-fields.ts';
import { ROSTERS } from './roster-field.ts';
import { MOST, type System } from './system.ts';

export const MEASURES = ['attacker-losses', 'defender-losses', 'attacker-damage', 'defender-damage'] as const;
const SIDES = ['attacker', 'defender', 'both'] as const;

const nameOf = (raw: unknown, place: Place) =>
  typeof raw === 'string' && /^\p{L}[\p{L}\d -]{0,59}$/u.test(raw.trim())
    ? plainKey(raw)
    : place.wrong(`expected a name of letters, digits and dashes, not ${quoted(raw)}`);
const name = (help?: string, required?: true) => field('text', { help, required }, nameOf);

/** Values under names of the author's choosing. */
function byName(item: Field, help: string, required?: true): Field {
  const table = keyed({ ...item, required: true }, required ? { help, required } : { help, default: {} });
  const read = (raw: unknown, place: Place) => {
    const given = isRecord(raw) ? Object.keys(raw) : [];
    if (given.length > MOST.keys) return place.wrong(`this has ${given.length} entries; the limit is ${MOST.keys}`);
    const values = Object.entries(table.read(raw, place) ?? {});
    return Object.fromEntries(values.map(([key, value]) => [nameOf(key, place.at(key)), value]));
  };
  return { ...table, read };
}

const KINDS = ['number', 'target', 'dice', 'flag'] as const;
const KIND = oneOf(KINDS, {
  help: 'A `number`; a `target`, such as 4+; a number or `dice`; or a `flag`, true or false.',
});
const anyValue = (raw: unknown, place: Place) =>
  typeof raw === 'object' ? place.wrong(`expected one value, not ${quoted(raw)}`) : raw;
const KEY = record({
  kind: KIND,
  words: list(name(), { min: 1, max: MOST.keys, help: 'In place of a kind: the words that it may be.' }),
  default: field('any', { help: 'What it is if left out. For words, that is the first unless this says.' }, anyValue),
  optional: flag({ help: 'If it is left out it is nothing, which is no error.' }),
  min: whole({ min: -1000, help: 'The least that a number may be; 0, if left out.' }),
  max: whole({ min: -1000, help: 'The most.' }),
  'either-sign': flag({ help: '−1 and 1 mean the same.' }),
  'of-unit': flag({ help: "For a stat: the unit's is used, even for a member with its own." }),
  label: text({ help: 'For forms and spreadsheets.' }),
  help: text({ help: 'A line for forms.' }),
  aliases: list(text(), { single: true, max: 20, help: 'Other names for it, such as the headings of a rulebook.' }),
});
/** A key with nothing special about it may be written as its kind. */
const key: Field = {
  ...KEY,
  words: KINDS,
  read: (raw, place) => (typeof raw === 'object' ? KEY.read(raw, place) : { kind: KIND.read(raw, place) }),
};

const TEXT = text({ help: 'The rule in words, for `affray rules`.' });

function rollKeys(scope: Scope) {
  return {
    roll: name('Its name, by which traits bend it.', true),
    text: TEXT,
    label: text({ help: 'As in "5 dice to hit"; made from its name if left out.' }),
    die: whole({ min: 2, max: 100, help: "Another die than the system's." }),
    needs: valueField(scope, { help: 'What it must reach. If that comes to nothing, the roll is not made.' }),
    under: flag({ help: 'It succeeds on that or less.' }),
    ...only(changesIn(scope), ['fails', 'succeeds', 'critical', 'cap', 'bonus-cap']),
  };
}

/** A roll, whose effects must know which it is. */
function rollField(scope: Scope, keys: Fields): Field {
  const help = 'What else bends it: effects with a `name`, and no `roll`.';
  const withEffects = (roll: string) =>
    record({ ...keys, effects: list(effectField(scope, { roll }), { single: true, max: MOST.keys, help }) });
  const usual = withEffects('');
  const read = (raw: unknown, place: Place) => {
    const [, roll] = Object.entries(isRecord(raw) ? raw : {}).find(([each]) => plainKey(each) === 'roll') ?? [];
    return (scope.vocabulary ? withEffects(plainKey(String(roll))) : usual).read(raw, place);
  };
  return { ...usual, read };
}

function attackField(scope: Scope): Field {
  const { vocabulary } = scope;
  const needed = vocabulary && {
    ...vocabulary,
    names: [...vocabulary.names, ...vocabulary.order.map((roll) => `${roll}-needs`)],
  };
  const by = oneOf(['striker', 'target'], {
    help: "The striker's successes go on; each of the `target`'s stops a die.",
  });
  const weapons = {
    by: name("A weapon's key whose words are sorts, such as shooting and melee. A fight uses one sort."),
    reserve: conditionField(scope, { help: 'A model uses such weapons only in place of all its others.' }),
    'one-of': conditionField(scope, { help: 'A model uses only one such weapon.' }),
    best: valueField(scope, { help: 'That one is the highest in this, unless the fight chooses another.' }),
  };
  const keys = {
    text: TEXT,
    weapons: record(weapons, { default: {}, help: 'Which of its weapons a model uses.' }),
    models: valueField(scope, { help: 'The most models that strike; all, if left out.' }),
    order: oneOf(['by-weapon', 'by-model'], {
      default: 'by-weapon',
      help: 'Whether weapons, or kinds of model, go in turn.',
    }),
    attacks: valueField(
      { vocabulary: needed },
      { default: 1, help: 'The dice of each model, for each of its weapons. It alone may name `ROLL-needs`.' },
    ),
    rolls: list(rollField(scope, { ...rollKeys(scope), by }), { default: [], max: 10, help: 'The rolls, in order.' }),
    damage: valueField(scope, { default: 1, help: 'For each die that gets through.' }),
  };
  return record(keys, { default: {}, help: 'How one unit strikes another.' });
}

function damageField(scope: Scope): Field {
  const health = (raw: unknown, place: Place) =>
    typeof raw === 'number' ? whole({ min: 1, max: 1000 }).read(raw, place) : nameOf(raw, place);
  const keys = {
    text: TEXT,
    health: field(
      'text',
      { help: 'The stat, or the number, of points that removes a model. Without it, none is removed.' },
      health,
    ),
    spill: flag({ default: true, help: 'What a model does not need goes on to the next.' }),
    'each-point': list(rollField(scope, rollKeys(scope)), {
      default: [],
      single: true,
      max: 3,
      help: 'Rolls that the target makes for each point. A success stops it.',
    }),
  };
  return record(keys, { default: {}, help: 'How damage falls.' });
}

function stepField(scope: Scope): Field {
  const results = scope.vocabulary?.results;
  const move = record({
    move: text({ required: true, help: 'Its name, as a player is offered it.' }),
    spend: { ...named(results, 'The result of an earlier roll, of which it uses up one.'), required: true },
    when: conditionField(scope, { help: 'It is offered only if this holds.' }),
    damage: valueField(scope, { help: 'The damage that it does.' }),
    discard: named(results, 'A result of the enemy, of which it takes one away.'),
  });
  return rollField(scope, {
    strike: oneOf(SIDES, {
      help: 'This side makes the `attack`. If `both`, they strike together and the dead still roll.',
    }),
    damage: valueField(scope, { help: 'Points that each side does to the other, at the same moment.' }),
    flee: oneOf(SIDES, { help: 'This side flees, and is gone.' }),
    turns: list(move, { min: 1, max: 10, help: 'Attacker first, the sides take turns to make one of these moves.' }),
    choose: conditionField(scope, {
      help: 'Players choose their moves only if this holds. Otherwise the first that can be is made.',
    }),
    ...rollKeys(scope),
    roll: name('A roll of `dice` or of a `pool`, whose result later steps can name.'),
    by: oneOf(SIDES, { help: 'Who rolls, or does the damage; `both`, if left out.' }),
    when: conditionField(scope, { help: 'A side takes part only if this holds for it.' }),
    as: name("The name of its result, where that is not the roll's."),
    dice: valueField(scope, { help: 'Dice that are added up. With `needs`, that is a test.' }),
    pool: valueField(scope, { help: 'So many dice, each read by itself, against `needs` or in `pairs`.' }),
    pairs: whole({
      min: 1,
      max: 100,
      help: 'Both pools are sorted, and at most so many are paired off from the highest.',
    }),
  });
}

/** With no vocabulary, names are taken on trust. */
export function systemField(vocabulary?: Vocabulary): Field<System> {
  const scope = { vocabulary };
  const effect = effectField({ vocabulary, x: true }) as Field<TraitEffect>;
  const outcome = record({
    when: conditionField(scope, { help: 'The first outcome for which this holds is the one. The last has none.' }),
    favours: oneOf(['attacker', 'defender', 'neither'], {
      default: 'neither',
      help: 'The `attacker`, the `defender` or `neither`.',
    }),
    label: text({ help: 'For bars and logs. `{attacker}` and `{defender}` stand for the names.' }),
    phrase: text({ help: 'For the verdict, as in "67% to win".' }),
  });
  const keys = {
    version: whole({ min: 1, max: 1, default: 1, help: 'Of the language.' }),
    id: name("As a scenario's `game` names it.", true),
    name: text({ required: true, help: 'As lists show it.' }),
    summary: text({ required: true, help: 'What its dice do, in a line.' }),
    style: text({ help: 'The game that it is in the style of.' }),
    die: whole({ min: 2, max: 100, default: 6, help: 'How many sides the dice have.' }),
    single: oneOf(SIDES, { help: 'The side that must be one model, or `both`.' }),
    models: text({ help: "How a unit's models are to be counted, for forms." }),
    repeats: flag({ help: 'A fight has `rounds`: 1, more, or `all`.' }),
    stats: byName(key, 'The keys of a model.'),
    weapon: byName(key, "The keys of a weapon. One that is a stat too is used in place of its bearer's."),
    state: byName(key, 'The marks that a unit may bear, besides `damage`.'),
    fight: byName(key, 'The facts of a fight, besides who is in it.'),
    figures: byName(valueField(scope), 'Values with names of their own.'),
    circumstances: byName(conditionField(scope), 'Conditions with names of their own.'),
    attack: attackField(scope),
    damage: damageField(scope),
    round: list(stepField(scope), {
      default: [{ strike: 'attacker' }],
      single: true,
      min: 1,
      max: MOST.steps,
      help: 'The steps, in order; if left out, the attacker strikes. They stop once a side is gone.',
    }),
    outcomes: byName(outcome, 'How a fight can end.', true),
    measures: list(oneOf(MEASURES), {
      default: MEASURES,
      single: true,
      help: 'What the answer counts; if left out, the losses and damage of both.',
    }),
    labels: list(text(), { default: [], single: true, max: 500, help: 'Traits that only say what a unit is.' }),
    traits: list(traitRuleField({ rolls: [], circumstances: [], effect }), {
      default: [],
      max: 500,
      help: 'Its own traits.',
    }),
    rosters: ROSTERS,
  };
  return record(keys, { required: true }) as Field as Field<System>;
}
