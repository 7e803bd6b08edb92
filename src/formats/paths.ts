import { InputError, type KeyPath } from '../engine/errors.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { isRecord, keyFor } from '../engine/scenario/field-groups.ts';
import type { Field } from '../engine/scenario/fields.ts';
import { type GameFields, namesIn, type Scenario, sidesOf, type UnitText } from '../engine/scenario/scenario.ts';
import { plainKey, quoted, suggestion } from '../engine/wording.ts';
import { refitted, resized } from './resizing.ts';
import { declaredFor } from './scenario.ts';
import { withStat } from './stats.ts';

/** A place in a scenario that a path leads to, and what may be written there. */
export interface Target {
  readonly keys: KeyPath;
  readonly field: Field;
}

/** The parts of a scenario that a path can lead into. */
export const PARTS = ['units', 'options', 'fight', 'traits', 'sides', 'table', 'turn'];

const nameOf = (item: unknown) => (isRecord(item) && typeof item['name'] === 'string' ? item['name'] : undefined);
const childOf = (value: unknown, key: string | number) => (value as Record<string, unknown> | undefined)?.[key];

function keyIn({ fields = {} }: Field, word: string, known: readonly string[]): string {
  const key = keyFor(fields, word);
  if (key !== undefined && known.includes(key)) return key;
  const holder = known.find((each) => keyFor(fields[each]!.fields ?? {}, word));
  const hint = holder ? `did you mean "${holder}.${word}"?` : suggestion(word, known);
  throw new InputError(`there is no ${quoted(word)} to change here; ${hint}`);
}

/** The entries of a list that the next words stand for, and how many words that took. */
function entriesIn(items: readonly unknown[], words: readonly string[], keys: KeyPath, scenario: Scenario) {
  const [word, names] = [words[0]!, items.map(nameOf)];
  const where = (test: (name: string | undefined, index: number) => boolean) =>
    names.flatMap((name, index) => (test(name, index) ? [index] : []));
  // A name may have dots in it.
  for (let used = words.length; used > 0; used--) {
    const typed = words.slice(0, used).join('.');
    const exact = where((name) => name === typed);
    const found = exact.length > 0 ? exact : where((name) => name !== undefined && plainKey(name) === plainKey(typed));
    if (found.length > 0) return { found, used };
  }
  if (items.length === 0) throw new InputError(`this scenario has no ${keys.at(-1)} here`);
  if (word === '*') return { found: where(() => true), used: 1 };
  if (/^\d+$/.test(word) && Number(word) < items.length) return { found: [Number(word)], used: 1 };
  if (keys.length === 1 && keys[0] === 'units' && (word === 'attacker' || word === 'defender')) {
    const named = scenario.fight?.flatMap((fight) => namesIn(fight, word)) ?? [];
    return { found: where((name) => named.includes(name!)), used: 1 };
  }
  const named = names.filter((name) => name !== undefined);
  if (named.length > 0)
    throw new InputError(`none of the ${keys.at(-1)} is called ${quoted(word)}; ${suggestion(word, named)}`);
  if (items.length === 1 && !/^\d+$/.test(word)) return { found: [0], used: 0 };
  throw new InputError(`say which entry of "${keys.at(-1)}": a number from 0 to ${items.length - 1}, or * for all`);
}

function follow(field: Field, value: unknown, words: readonly string[], keys: KeyPath, scenario: Scenario): Target[] {
  const into = (child: Field, key: string | number, used: number) =>
    follow(child, childOf(value, key), words.slice(used), [...keys, key], scenario);
  const [word] = words;
  if (word === undefined) {
    if (keys.length === 1 || (field.fields && keys[0] !== 'options'))
      throw new InputError(`this is a group of keys; name one in it, as in "units.NAME.models" or "options.NAME"`);
    return [{ keys, field }];
  }
  if (field.fields) {
    const key = keyIn(field, word, keys.length === 0 ? PARTS : Object.keys(field.fields));
    return into(field.fields[key]!, key, 1);
  }
  if (field.kind === 'list' && field.item) {
    const { found, used } = entriesIn(Array.isArray(value) ? value : [], words, keys, scenario);
    return found.flatMap((index) => into(field.item!, index, used));
  }
  if (field.kind !== 'table' || !field.item) throw new InputError(`"${keys.at(-1)}" has no ${quoted(word)} in it`);
  if (keys[0] !== 'sides') return into(field.item, word, 1);
  const sides = sidesOf(scenario).filter((each) => word === '*' || plainKey(each) === plainKey(word));
  if (sides.length > 0) return sides.flatMap((side) => into(field.item!, side, 1));
  throw new InputError(`there is no side called ${quoted(word)}; ${suggestion(word, sidesOf(scenario))}`);
}

/** The short keys of a question put by name, such as `distance`, `defender.nerve` and `attacker.ap`, written out. */
function inFull(words: readonly string[], { fields }: Ruleset): readonly string[] {
  const [first = '', second, ...rest] = words;
  if (second === undefined) return keyFor(fields.fight, first) ? ['fight', '*', first] : words;
  if (first !== 'attacker' && first !== 'defender') return words;
  const holder = (['state', 'stats'] as const).filter((group) => keyFor(fields[group], second)).slice(0, 1);
  const ofWeapons = holder.length === 0 && keyFor(fields.weapon, second);
  return ['units', first, ...(ofWeapons ? ['weapons', '*'] : holder), second, ...rest];
}

/** Where a path such as `units.Reavers.stats.melee` leads. Throws if it leads nowhere. */
export function targetsOf(path: string, scenario: Scenario, ruleset: Ruleset): Target[] {
  const words = path.replaceAll(/\[(\d+|\*)\]/g, '.$1').split('.');
  return follow(declaredFor(ruleset), scenario, inFull(words, ruleset), [], scenario);
}

function written(value: unknown, [key, ...rest]: KeyPath, leaf: unknown): unknown {
  if (key === undefined) return leaf;
  const child = written(childOf(value, key), rest, leaf);
  return Array.isArray(value) ? value.with(Number(key), child) : { ...(value as object), [key]: child };
}

function changedUnit(unit: UnitText, keys: KeyPath, value: unknown, fields: GameFields): UnitText {
  if (keys[0] === 'stats') return withStat(unit, String(keys[1]), value, fields);
  const changed = written(unit, keys, value) as UnitText;
  if (typeof value !== 'number') return changed;
  return keys[0] === 'models' ? resized(unit, value, fields) : refitted(unit, changed, fields);
}

/** A copy of a scenario with a value written at these places, and its units' weapons in step. It has yet to be checked. */
export function withValue(
  scenario: Scenario,
  targets: readonly Target[],
  value: unknown,
  { fields }: Ruleset,
): Scenario {
  return targets.reduce((whole, { keys }) => {
    const [part, index, ...rest] = keys;
    if (part !== 'units') return written(whole, keys, value) as Scenario;
    return written(whole, [part, index!], changedUnit(whole.units[Number(index)]!, rest, value, fields)) as Scenario;
  }, scenario);
}

/** A weapon's own key has the last word, over what a change of size or of a stat does to it. */
export const weaponsLast = (a: string, b: string): number =>
  Number(/\.weapons[.[]/i.test(a)) - Number(/\.weapons[.[]/i.test(b));

/** Throws if a change here could alter no answer. `options` are those in force, where they are settled. */
export function checkEffect({ keys, field }: Target, ruleset: Ruleset, options?: Scenario['options']): void {
  const alone = keys[0] === 'units' && keys[2] === 'models' && ruleset.basing?.single;
  const why = alone
    ? `in ${ruleset.name} each model is a unit, and fights by itself`
    : options && field.unused?.(options);
  if (why) throw new InputError(`${quoted(keys.at(-1))} would change nothing: ${why}`);
}
