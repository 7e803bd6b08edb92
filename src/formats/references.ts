import { InputError, type Problem } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { isRecord, keyFor } from '../engine/scenario/field-groups.ts';
import { type Fields, isAbsent } from '../engine/scenario/fields.ts';
import type { UnitText } from '../engine/scenario/scenario.ts';
import { plainKey, quoted } from '../engine/wording.ts';
import { type Army, parseArmyText, unitCalled } from './army.ts';
import { located, type Locate, parseDocumentText } from './document.ts';
import { type HouseRules, houseRulesFor, overlaid } from './house-rules.ts';
import { whyNotWhole } from './missing-files.ts';
import { resized } from './resizing.ts';
import { type Reading, readScenario, rulesetOf, valueAt } from './scenario.ts';
import { withStat } from './stats.ts';
import { parseSystemText } from './system.ts';

/** The contents of a file that a scenario names, if it is at hand. */
export type Open = (name: string) => string | Uint8Array | undefined;

type Armies = (name: string) => Army | undefined;

type Keys = Readonly<Record<string, unknown>>;

const MOST_PROBLEMS = 100;

const notAtHand = (file: unknown) => `cannot open ${quoted(file)} from here`;

/** Keys as they are declared, so that "Def" takes the place of "defence". */
const plainKeys = (raw: Keys, fields: Fields = {}): Keys =>
  Object.fromEntries(Object.entries(raw).map(([key, value]) => [keyFor(fields, key) ?? plainKey(key), value]));

/** Stats and state are changed one by one, and weapons follow a change of size or stat; anything else is replaced. */
function changed(listed: UnitText, changes: Keys, { fields }: Ruleset): Keys {
  const { stats, state, members } = changes;
  const models = Number(changes['models']);
  let unit = Number.isInteger(models) && models > 0 && !members ? resized(listed, models, fields) : listed;
  for (const [key, value] of Object.entries(isRecord(stats) ? plainKeys(stats, fields.stats) : {}))
    unit = withStat(unit, key, value, fields);
  return {
    ...unit,
    ...changes,
    ...(isRecord(stats) && { stats: unit.stats }),
    ...(isRecord(state) && { state: { ...unit.state, ...plainKeys(state, fields.state) } }),
  };
}

/** The units that one entry stands for, or what is wrong with it. */
function unitsOf(entry: Keys, ruleset: Ruleset, armies: Armies): readonly Keys[] | { key: string; message: string } {
  const { army: file, unit, ...changes } = plainKeys(entry);
  const army = typeof file === 'string' ? armies(file.trim()) : undefined;
  if (!army) return { key: 'army', message: notAtHand(file) };
  if (army.game !== ruleset.id) return { key: 'army', message: `this army is for "${army.game}", not "${ruleset.id}"` };
  const name = unit ?? changes['name'];
  if (isAbsent(name)) {
    const message = whyNotWhole(army.skipped);
    return message ? { key: 'army', message } : army.units.map((each) => changed(each, changes, ruleset));
  }
  const found = unitCalled(String(name), [army]);
  return typeof found === 'string'
    ? { key: unit === undefined ? 'name' : 'unit', message: found }
    : [changed(found, changes, ruleset)];
}

/**
 * A scenario with the units that it takes from armies written out, so that it needs no other file from then on.
 * `relocate` turns a problem's path back into the one that was written.
 */
function withArmyUnits(
  raw: unknown,
  ruleset: Ruleset,
  armies: Armies,
): { value: unknown; problems: Problem[]; missing: Set<unknown>; relocate: (problem: Problem) => Problem } {
  const [entries, problems, missing] = [valueAt(raw, 'units'), [] as Problem[], new Set<unknown>()];
  const refers = (entry: unknown): entry is Keys => valueAt(entry, 'army') !== undefined;
  if (!isRecord(raw) || !Array.isArray(entries) || !entries.some(refers))
    return { value: raw, problems, missing, relocate: (problem) => problem };
  const [units, written] = [[] as unknown[], [] as number[]];
  for (const [index, entry] of (entries as unknown[]).entries()) {
    // Past the limit the scenario is refused, however many more there are.
    if (units.length > LIMITS.models || problems.length > MOST_PROBLEMS) break;
    let found: readonly unknown[] = [entry];
    if (refers(entry)) {
      // A unit that cannot be found leaves a stand-in, so that the rest can still be checked.
      found = [{ name: valueAt(entry, 'name') ?? valueAt(entry, 'unit') ?? `Unit ${index + 1}` }];
      const missed = (more: readonly Problem[]) => {
        problems.push(...more.filter((problem) => !problems.includes(problem)));
        missing.add(index);
      };
      try {
        const taken = unitsOf(entry, ruleset, armies);
        if ('message' in taken) missed([{ path: ['units', index, taken.key], message: taken.message }]);
        else found = taken;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        missed(error.problems);
      }
    }
    for (const unit of found) written[units.push(unit) - 1] = index;
  }
  const others = Object.entries(raw).filter(([key]) => plainKey(key) !== 'units');
  const relocate = (problem: Problem) => {
    const [key, index, ...rest] = problem.path ?? [];
    return typeof index === 'number' && plainKey(String(key)) === 'units'
      ? { ...problem, path: [key!, written[index] ?? index, ...rest] }
      : problem;
  };
  return { value: { ...Object.fromEntries(others), units }, problems, missing, relocate };
}

/** Opens each file once, however often it is named. */
function once<Content>(open: Open | undefined, read: (text: string | Uint8Array, file: string) => Content) {
  const known = new Map<string, Content | InputError | undefined>();
  return (name: string): Content | undefined => {
    if (!known.has(name)) {
      if (known.size >= LIMITS.files) throw new InputError(`this names too many files; the limit is ${LIMITS.files}`);
      try {
        const text = open?.(name);
        known.set(name, text === undefined ? undefined : read(text, name));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        known.set(name, error);
      }
    }
    const content = known.get(name);
    if (content instanceof InputError) throw content;
    return content;
  };
}

/** A scenario with the house rules that it names laid under its own options and traits. */
function withNamedRules(
  raw: unknown,
  { fields }: Ruleset,
  named: (name: string) => HouseRules | undefined,
  problems: Problem[],
): unknown {
  const files = valueAt(raw, 'house-rules');
  if (!isRecord(raw) || files === undefined) return raw;
  let under: Pick<HouseRules, 'options' | 'traits'> = { options: {}, traits: [] };
  for (const file of isAbsent(files) ? [] : [files].flat()) {
    try {
      const rules = typeof file === 'string' ? named(file.trim()) : undefined;
      if (rules) under = overlaid(under, rules);
      else problems.push({ path: ['house-rules'], message: notAtHand(file) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
      break;
    }
  }
  const { 'house-rules': _, options, traits, ...rest } = plainKeys(raw);
  const own = isAbsent(traits) ? [] : traits;
  const replaced = ({ name }: { name: string }) =>
    Array.isArray(own) && own.some((trait) => plainKey(String(valueAt(trait, 'name'))) === plainKey(name));
  return {
    ...rest,
    options: isRecord(options)
      ? { ...under.options, ...plainKeys(options, fields.options) }
      : isAbsent(options)
        ? under.options
        : options,
    // Its own come first, so that a problem in one keeps its place.
    traits: Array.isArray(own) ? [...own, ...under.traits.filter((trait) => !replaced(trait))] : own,
  };
}

/** A scenario with the system that it names written out. */
function withNamedSystem(raw: unknown, open: Open | undefined): unknown {
  const file = valueAt(raw, 'system');
  if (!isRecord(raw) || typeof file !== 'string') return raw;
  const text = open?.(file.trim());
  if (text === undefined) throw new InputError([{ path: ['system'], message: notAtHand(file) }]);
  return { ...plainKeys(raw), system: parseSystemText(text, file).system };
}

/** Reads a scenario that may name other files. What it gives needs none of them again. */
export function readWithReferences(
  { value: given, locate: locateRaw }: { value: unknown; locate: Locate },
  known: readonly Ruleset[],
  open: Open | undefined,
): Reading & { locate: Locate } {
  const raw = located(locateRaw, () => withNamedSystem(given, open));
  const ruleset = located(locateRaw, () => rulesetOf(raw, known));
  const rulesets = [ruleset, ...known];
  const armies = once(open, (text, file) => parseArmyText(text, file, rulesets));
  const houseRules = once(open, (text, file) => {
    const parsed = parseDocumentText(text, file);
    return located(parsed.locate, () => houseRulesFor(parsed.value, ruleset.id, rulesets));
  });
  const { value, problems, missing, relocate } = withArmyUnits(raw, ruleset, armies);
  const locate: Locate = (problem) => locateRaw(relocate(problem));
  const ruled = withNamedRules(value, ruleset, houseRules, problems);
  const setting = located(locateRaw, () => {
    let read: Reading | undefined;
    try {
      read = readScenario(ruled, rulesets);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isOfStandIn = ({ path = [] }: Problem) => path[0] === 'units' && missing.has(path[1]);
      problems.push(...error.problems.map(relocate).filter((problem) => !isOfStandIn(problem)));
    }
    if (read && problems.length === 0) return read;
    throw new InputError(problems);
  });
  return { ...setting, locate };
}
