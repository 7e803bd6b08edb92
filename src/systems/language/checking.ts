// What a system's keys must agree on among themselves.
import { InputError, type KeyPath } from '../../engine/errors.ts';
import { grouped } from '../../engine/limits.ts';
import { isRecord, readField, readOrThrow } from '../../engine/scenario/field-groups.ts';
import { Place } from '../../engine/scenario/fields.ts';
import { listed, quoted, suggestion } from '../../engine/wording.ts';
import { fieldOf } from './key-fields.ts';
import { BUILT_IN, definitionOf, resultsOf, vocabularyOf } from './names.ts';
import { GRAMMAR } from './phrases.ts';
import { checkRosters } from './roster-field.ts';
import { systemField } from './system-field.ts';
import { MOST, type RollText, type StepText, type System } from './system.ts';

/** The keys that every scenario has in these places. */
const TAKEN = {
  stats: [],
  weapon: ['name', 'count', 'traits', 'mode-of'],
  state: ['damage', 'fled'],
  fight: ['rounds', 'weapons', 'choose'],
} as const;

function checkNames(system: System, place: Place): void {
  const taken = new Map<string, string>();
  const declare = (name: string, as: string, at: Place, reserved: readonly string[] = []) => {
    if (GRAMMAR.includes(name) || Object.hasOwn(BUILT_IN, name) || reserved.includes(name) || /^d\d+$/.test(name))
      at.wrong(`the language has its own use for ${quoted(name)}; choose another name`);
    else if (taken.has(name) && !(as === 'weapon' && taken.get(name) === 'stats'))
      at.wrong(
        `${quoted(name)} is already a name, under "${taken.get(name)}"${as === 'round' ? '; name this result with "as"' : ''}`,
      );
    taken.set(name, as);
  };
  for (const group of ['stats', 'weapon', 'state', 'fight'] as const) {
    for (const [name, key] of Object.entries(system[group])) {
      const at = place.at(group, name);
      declare(name, group, at, TAKEN[group]);
      if (!key.kind === !key.words) at.wrong('give either a "kind" or "words"');
      else if (key.default !== undefined) readField(fieldOf(key), key.default, at.at('default'));
    }
  }
  for (const group of ['figures', 'circumstances'] as const)
    for (const name of Object.keys(system[group])) declare(name, group, place.at(group, name));
  system.round.forEach((step, index) => {
    for (const name of resultsOf(step)) declare(name, 'round', place.at('round', index, step.as ? 'as' : 'roll'));
  });
}

/** Definitions may use one another, but not in a ring, nor so as to grow past all reading. */
function checkDefinitions(system: System, place: Place): void {
  const sizes = new Map<string, number>();
  const at = (name: string) => place.at(Object.hasOwn(system.figures, name) ? 'figures' : 'circumstances', name);
  const sizeOf = (name: string, trail: readonly string[]): number => {
    if (trail.includes(name)) {
      const ring = trail.slice(trail.indexOf(name)).map(quoted);
      at(name).wrong(`${listed(ring)} ${ring.length > 1 ? 'feed each other' : 'feeds itself'} without end`);
      sizes.set(name, 0);
      return 0;
    }
    const size =
      sizes.get(name) ?? definitionOf(system, name).reduce((sum, word) => sum + sizeOf(word, [...trail, name]), 1);
    if (size > MOST.words) at(name).wrong(`written out, this is too long; the limit is ${grouped(MOST.words)} words`);
    sizes.set(name, size > MOST.words ? 0 : size);
    return sizes.get(name)!;
  };
  for (const name of Object.keys({ ...system.figures, ...system.circumstances })) sizeOf(name, []);
}

const OF_A_ROLL = ['by', 'as', 'label', 'effects', 'cap', 'bonus-cap'];
const AGAINST = ['needs', 'under', 'fails', 'succeeds'];

/** The keys that may go with each kind of step. */
function keysOf(step: StepText): string[] {
  if (step.strike) return ['strike'];
  if (step.flee) return ['flee'];
  if (step.turns) return ['turns', 'choose'];
  if (!step.roll) return ['damage', 'by'];
  if (step.pool === undefined) return ['roll', 'dice', ...OF_A_ROLL, ...(step.needs === undefined ? [] : AGAINST)];
  const pool = ['roll', 'pool', 'die', ...OF_A_ROLL];
  return step.pairs ? [...pool.filter((key) => key !== 'by'), 'pairs'] : [...pool, ...AGAINST, 'critical'];
}

function checkStep(step: StepText, place: Place): void {
  const keys = keysOf(step);
  if (!(keys[0]! in step)) return place.wrong('a step needs one of: strike, roll, damage, flee, turns');
  if (step.roll && (step.dice ?? step.pool) === undefined)
    return place.wrong('a roll needs "dice" to add up, or a "pool"');
  if (step.pool !== undefined && (step.needs ?? step.pairs) === undefined) place.wrong('a pool has "needs" or "pairs"');
  for (const key of Object.keys(step).filter((each) => ![...keys, 'when', 'text'].includes(each)))
    place.at(key).wrong(`this step takes no "${key}"; besides "when" and "text", it takes ${listed(keys)}`);
}

function checkRolls(system: System, place: Place): void {
  const names = new Set(['damage']);
  const check = (roll: Partial<RollText>, at: Place) => {
    if (roll.roll === undefined) return;
    if (names.has(roll.roll)) at.at('roll').wrong(`there is already a roll called ${quoted(roll.roll)}`);
    names.add(roll.roll);
    const exploding = new Set(
      roll.effects?.flatMap(({ explode, when, unless }) =>
        (when ?? unless) || typeof explode !== 'object' ? [] : explode,
      ),
    );
    const faces = Array.from({ length: roll.die ?? system.die }, (_, face) => face + 1);
    if (!('dice' in roll) && faces.every((face) => exploding.has(face)))
      at.at('effects').wrong('every face explodes, so this roll would never end');
  };
  const checkNeeding = (rolls: readonly RollText[], at: Place) =>
    rolls.forEach((roll, index) => {
      check(roll, at.at(index));
      if (roll.needs === undefined) at.at(index).wrong('say what this roll "needs"');
    });
  checkNeeding(system.attack.rolls, place.at('attack', 'rolls'));
  checkNeeding(system.damage['each-point'], place.at('damage', 'each-point'));
  system.round.forEach((step, index) => {
    check(step, place.at('round', index));
    checkStep(step, place.at('round', index));
  });
}

function checkEnding({ damage: { health }, stats, repeats, round, outcomes }: System, place: Place): void {
  const counted = Object.keys(stats).filter((name) => stats[name]!.kind === 'number');
  if (typeof health === 'string' && !counted.includes(health))
    place
      .at('damage', 'health')
      .wrong(`no stat that is a number is called ${quoted(health)}; ${suggestion(health, counted)}`);
  if (repeats && health === undefined && !round.some(({ flee }) => flee))
    place.at('repeats').wrong('these rounds would never end: give "health" under "damage", or a step to "flee"');
  const ends = Object.entries(outcomes);
  if (ends.length === 0) place.at('outcomes').wrong('give at least one');
  ends.forEach(([name, { when }], index) => {
    const isLast = index === ends.length - 1;
    if (isLast !== (when === undefined))
      place
        .at('outcomes', name)
        .wrong(isLast ? 'the last outcome is for all other ends, and has no "when"' : 'say "when" it is so');
  });
}

let shape: ReturnType<typeof systemField> | undefined;

/** Reads a system's keys, and fills in its defaults, without checking what its phrases name. */
export const readKeys = (raw: unknown, path: KeyPath = []): System => readOrThrow((shape ??= systemField()), raw, path);

/** Reads a system, and throws an `InputError` with all that is wrong with it. */
export function readSystem(given: unknown, path: KeyPath): System {
  if (!isRecord(given)) throw new InputError([{ path, message: `expected a system's keys, not ${quoted(given)}` }]);
  if (JSON.stringify(given).length > MOST.bytes)
    throw new InputError([{ path, message: `this system is too large; the limit is ${MOST.bytes / 1e6} MB` }]);
  const { $schema: _schema, ...raw } = given;
  const [system, place] = [readKeys(raw, path), new Place().at(...path)];
  systemField(vocabularyOf(system)).read(raw, place);
  for (const check of [checkNames, checkDefinitions, checkRolls, checkEnding, checkRosters]) check(system, place);
  if (place.problems.length > 0) throw new InputError(place.problems);
  return system;
}
