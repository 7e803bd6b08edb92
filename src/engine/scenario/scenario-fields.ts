import { HIGHEST_SEED } from '../../dice/generator.ts';
import { makeBase, parseBase } from '../../space/base.ts';
import type { Point } from '../../space/point.ts';
import { LIMITS } from '../limits.ts';
import { oncePer } from '../once.ts';
import type { Ruleset } from '../ruleset.ts';
import { quoted } from '../wording.ts';
import { isRecord, keyed, list, overriding, readOrThrow, record } from './field-groups.ts';
import { decimal, type Field, field, inches, type Notes, oneOf, Place, text, unitName, whole } from './fields.ts';
import { missionField } from './mission.ts';
import type { Action, Fight, Scenario, Spot, TraitText } from './scenario.ts';
import { traitRuleField } from './trait-fields.ts';

const figure = (map: Ruleset['map']) => (map === 'hexes' ? whole({ min: -10_000 }) : inches({ min: -10_000 }));
const pointField = (map: Ruleset['map']) => list(figure(map), { min: 2, max: 2 }) as Field<Point | undefined>;
const spotField = (map: Ruleset['map']) => list(figure(map), { min: 2, max: 3 }) as Field<Spot | undefined>;

/** A list of points, where one point alone needs no second pair of brackets. */
function spots(map: Ruleset['map'], max: number): Field<readonly Spot[] | undefined> {
  const several = list(spotField(map), { max });
  if (map === 'none') return { ...several, read: (_, place) => place.wrong('this game has no table; leave this out') };
  const isOne = (raw: unknown) => Array.isArray(raw) && raw.length > 0 && !Array.isArray(raw[0]);
  return { ...several, single: true, read: (raw, place) => several.read(isOne(raw) ? [raw] : raw, place) };
}

/** A key that holds a path for each model. */
export function pathsField(map: Ruleset['map']): Field<readonly (readonly Spot[])[] | undefined> {
  return list(spots(map, 1000), { max: LIMITS.models, help: 'For each model, the points that it passes through.' });
}

export function towardsField(map: Ruleset['map']): Field<Point | undefined> {
  return { ...pointField(map), help: `A ${map === 'hexes' ? 'hex' : 'point'} to move towards, in place of paths.` };
}

function baseField<const N extends Notes<string>>(notes?: N) {
  return field<string, N>('text', notes, (raw, place) => {
    const base = typeof raw === 'string' || typeof raw === 'number' ? parseBase(String(raw)) : undefined;
    return base
      ? makeBase(base)
      : place.wrong(`expected a base such as 25mm, "20mm square" or 25x50mm, not ${quoted(raw)}`);
  });
}

const [traitAlone, traitWithText] = [text(), record({ name: text({ required: true }), text: text() })];
const traitText = field<TraitText, Notes>(
  'any',
  undefined,
  (raw, place) => (isRecord(raw) ? traitWithText : traitAlone).read(raw, place),
  {
    schema: {
      anyOf: [
        { type: 'string' },
        {
          type: 'object',
          properties: { name: { type: 'string' }, text: { type: 'string' } },
          required: ['name'],
          additionalProperties: false,
        },
      ],
    },
  },
);
const traits = list(traitText, { default: [], single: true, max: 200 });
const names = (help: string) => list(text(), { single: true, max: 200, help });
const most = (of: string) => ({
  max: whole({ help: `How often the unit may take ${of}.` }),
  'per-model': whole({ help: 'The same for one model.' }),
});

export function unitField({ fields, map }: Ruleset) {
  const weapon = record({
    name: text({ default: 'Weapon' }),
    ...fields.weapon,
    count: whole({ min: 1, max: LIMITS.models, help: 'How many models carry it; all, if left out.' }),
    'mode-of': text({ help: 'An earlier weapon, whose carriers have this one too.' }),
    traits,
  });
  const member = record({
    name: text({ required: true }),
    count: whole({ min: 1, max: LIMITS.models, default: 1 }),
    base: baseField(),
    stats: record(overriding(fields.stats), { default: {} }),
    weapons: list(weapon, { max: 200 }),
    traits,
  });
  const change = {
    models: whole({ min: 1, max: 200, help: 'It adds so many standard models, and changes those.' }),
    count: whole({ min: 1, max: LIMITS.models, help: 'How many models it changes; all that it can, if left out.' }),
    for: names('The models that may have it: `standard` (no member), a member, or those with a named upgrade.'),
    as: text({ help: 'What the models are from then on, for `for`, in place of what they were.' }),
    replaces: names('The weapons and traits that each model gives up, and so must have; or `all weapons`.'),
    base: baseField(),
    stats: record(overriding(fields.stats)),
    weapons: list(weapon, { max: 200, help: 'What each model gains.' }),
    traits: list(traitText, { single: true, max: 200, help: "The same. A figure such as `(+1)` adds to the model's." }),
  };
  const upgrade = record({
    name: text({ required: true }),
    points: decimal({ default: 0, help: 'Added for each one taken.' }),
    group: names('Names that `limits` and `needs` may refer to. It is listed under the last.'),
    ...most('it; once, if left out'),
    needs: names('Upgrades or groups that must be taken too. A name given twice is needed twice.'),
    ...change,
    also: list(record(change), {
      single: true,
      max: 20,
      help: 'Changes to other models, by the keys from `models` down.',
    }),
  });
  const limit = record({
    of: text({ required: true, help: 'A group or an upgrade.' }),
    ...most('from it'),
    with: names('It stands in for the usual limit while all these are taken.'),
    unless: names('But not if one of these is.'),
  });
  return record({
    name: text({ required: true }),
    side: text({ required: true }),
    models: whole({ min: 1, max: Number.MAX_SAFE_INTEGER, default: 1 }),
    base: baseField({ default: '25mm', help: 'Round; or as 20mm square; or as 25x50mm, front edge first.' }),
    points: decimal({ min: 0 }),
    'bought-with': names('It is an option of these units, and cannot be bought alone.'),
    'imported-without': text({ help: 'The files that its catalogue was imported without. Answers about it say so.' }),
    stats: record(fields.stats, { default: {} }),
    weapons: list(weapon, { default: [], max: 200 }),
    traits,
    members: list(member, {
      default: [],
      max: 200,
      help: 'Models that differ from the rest, with what differs. They count towards `models`, and take the first places.',
    }),
    upgrades: list(upgrade, { max: LIMITS.upgrades }),
    limits: list(limit, { max: LIMITS.upgrades }),
    take: names('The upgrades that it takes. A name given twice is taken twice.'),
    state: record(fields.state, { default: {}, help: 'Marks, tokens and damage.' }),
    lost: list(whole({ min: 1 }), {
      help: 'The models already removed, counted from 1. They keep their places in `at`.',
    }),
    at: { ...spots(map, LIMITS.models), help: 'The centre of each base.' },
    facing: list(decimal(), { single: true, min: 1, help: 'In degrees, for all its models or for each.' }),
  });
}

export function actionField({ fields, map, battle: { takes } }: Ruleset): Field<Action> {
  const keys = {
    unit: unitName({ required: true }),
    ...fields.action,
    target: unitName(),
    paths: pathsField(map),
    facing: decimal(),
  };
  const action = record(keys, { required: true }) as Field as Field<Action>;
  const limited = new Set(Object.values(takes).flat());
  const read = (raw: unknown, place: Place) => {
    const given = action.read(raw, place) as Action | undefined;
    if (given?.do === undefined) return given!;
    for (const key of Object.keys(given).filter((each) => limited.has(each) && !takes[given.do]?.includes(each)))
      place.at(key).wrong(`"${given.do}" takes no "${key}"`);
    return given;
  };
  return { ...action, read };
}

const fightField = oncePer((fields: Ruleset['fields']['fight']) => record(fields, { required: true }));

/** A question that a game has put in a few keys, with its defaults filled in. */
export function fightFrom({ fields }: Pick<Ruleset, 'fields'>, keys: Partial<Fight>): Fight {
  return readOrThrow(fightField(fields.fight), keys);
}

/** The question that an action amounts to, if it is an attack. */
export function fightOf<World>(ruleset: Ruleset<World>, world: World, action: Action): Fight | undefined {
  const keys = ruleset.battle.fightOf(world, action);
  return keys && fightFrom(ruleset, keys);
}

export function scenarioField(ruleset: Ruleset): Field<Scenario> {
  const { id, fields, map, system } = ruleset;
  const terrain = record({
    name: text({ default: 'Terrain' }),
    ...fields.terrain,
    height: inches({ default: 0 }),
    outline: list(pointField(map), { required: true, min: map === 'hexes' ? 1 : 3, aliases: ['hexes'] }),
  });
  const keys = {
    version: whole({ min: 1, max: 1, default: 1 }),
    game: oneOf([id], system ? { default: id } : { required: true }),
    ...(system && { system: field('any', { default: system }, () => system) }),
    title: text(),
    description: text(),
    options: record(fields.options, { default: {}, help: "The game's options, as house rules." }),
    traits: list(traitRuleField(ruleset), { default: [], max: 500, help: 'Traits of your own.' }),
    table: record({ size: list(inches({ min: 1 }), { min: 2, max: 2 }), terrain: list(terrain, { default: [] }) }),
    units: list(unitField(ruleset), { required: true, min: 1 }),
    sides: keyed(record(fields.side), { help: 'What each side holds, in a game that is under way.' }),
    turn: record({ number: whole({ min: 1, default: 1 }), side: text({ help: 'The side to act.' }) }),
    mission: missionField(pointField(map)),
    fight: list(record(fields.fight), {
      single: true,
      min: 1,
      max: 50,
      help: 'The question. A list is fought in order.',
    }),
    actions: list(actionField(ruleset), { max: 10_000, help: 'What to check, or to play, in order.' }),
  };
  return record(keys, { required: true }) as Field as Field<Scenario>;
}

export const seedField = whole({ max: HIGHEST_SEED, default: 1 });
