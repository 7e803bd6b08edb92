import { InputError } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import { oncePer } from '../engine/once.ts';
import type { Ruleset, Setting } from '../engine/ruleset.ts';
import { isRecord, readField } from '../engine/scenario/field-groups.ts';
import { Place, text } from '../engine/scenario/fields.ts';
import { scenarioField } from '../engine/scenario/scenario-fields.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { plainKey, quoted, suggestion } from '../engine/wording.ts';
import { namesOfModels } from './bases.ts';
import { checkCounts, checkVersion } from './bounds.ts';
import { checkTogether, setUp } from './scenario-checks.ts';

const SCENARIO_VERSION = 1;

/** The value under a key, however the key was typed. */
export function valueAt(raw: unknown, key: string): unknown {
  if (!isRecord(raw)) return undefined;
  const typed = Object.hasOwn(raw, key)
    ? key
    : Object.keys(raw).find((each) => each.length >= key.length && plainKey(each) === key);
  return typed === undefined ? undefined : raw[typed];
}

/** Army files and saved games say what they are. */
export function kindOf(raw: unknown): 'scenario' | 'army' | 'saved-game' {
  const said = valueAt(raw, 'affray');
  return (
    (['army', 'saved-game'] as const).find((kind) => typeof said === 'string' && plainKey(said) === kind) ?? 'scenario'
  );
}

const WANTED = {
  'a scenario': 'keys such as "game", "units" and "fight"',
  'an army file': '"affray import" makes one, which begins "affray: army"',
  'house rules': '"options", "traits" or both',
  'a saved game': '"affray play FILE --save GAME" makes one',
};

/** What a file is, and what to do with it, if it can be told from a scenario and from house rules. */
function otherKind(raw: unknown): readonly [is: string, use: string] | undefined {
  const has = (...keys: string[]) => keys.some((key) => valueAt(raw, key) !== undefined);
  const [kind, said] = [kindOf(raw), valueAt(raw, 'affray')];
  if (kind === 'army')
    return ['an army file', '"affray odds FILE --attacker NAME --defender NAME" asks about its units'];
  if (kind === 'saved-game') return ['a saved game', '"affray replay" opens it'];
  if (said === 'backup') return ['a backup', 'the app restores it, under Backup'];
  if (said === 'hosted-game') return ["a host's own file", 'a player can save that game from the app'];
  if (typeof said === 'string')
    return [`marked as ${quoted(said)}`, '"affray" may be "army" or "saved-game", and other files have no such key'];
  if (has('skipped')) return ['an unmarked list of units', 'an army file begins "affray: army"'];
  if (has('game', 'units')) return undefined;
  if (has('roster', 'catalogue', 'gameSystem'))
    return ['a roster or a catalogue', '"affray import" turns it into an army file'];
  if (has('id') && has('attack', 'round'))
    return ['a dice system', 'name it with "system" in a scenario, or with --ruleset'];
  return undefined;
}

/** Scenarios and house rules do not say what they are. */
export const isUnmarked = (raw: unknown): boolean => isRecord(raw) && !otherKind(raw);

export function wrongKind(raw: unknown, wanted: keyof typeof WANTED): InputError {
  const [is, use] = otherKind(raw) ?? [];
  const message = is ? `this is ${is}, not ${wanted}; ${use}` : `expected ${wanted}: ${WANTED[wanted]}`;
  return new InputError([{ path: [], message }]);
}

export function rulesetNamed(game: unknown, rulesets: readonly Ruleset[], path: readonly string[] = []): Ruleset {
  const ids = [...new Set(rulesets.map(({ id }) => id))];
  const ruleset = typeof game === 'string' ? rulesets.find(({ id }) => plainKey(id) === plainKey(game)) : undefined;
  if (ruleset) return ruleset;
  const message =
    typeof game === 'string'
      ? `there is no game called ${quoted(game)}; ${suggestion(game, ids)}`
      : `say which game this is: one of ${ids.join(', ')}`;
  throw new InputError([{ path, message }]);
}

/** The game of a user's own `system`, if one is given; or else the one that is named. */
export function rulesetFor(game: unknown, system: unknown, rulesets: readonly Ruleset[]): Ruleset {
  const make = system !== undefined && rulesets.find(({ fromSystem }) => fromSystem)?.fromSystem;
  return make ? make(system, ['system']) : rulesetNamed(game, rulesets, ['game']);
}

export const declaredFor = oncePer((ruleset: Ruleset) => scenarioField(ruleset));

const listAt = (raw: unknown, key: string): unknown[] => {
  const value = valueAt(raw, key);
  return Array.isArray(value) ? value : [];
};

// Counted before anything is read, so that the refusal is quick.
function checkSize(raw: unknown): void {
  const models = listAt(raw, 'units').reduce<number>((sum, unit) => sum + (Number(valueAt(unit, 'models')) || 1), 0);
  const corners = listAt(valueAt(raw, 'table'), 'terrain').reduce<number>(
    (sum, piece) => sum + listAt(piece, 'outline').length + listAt(piece, 'hexes').length,
    0,
  );
  checkCounts(models, corners);
}

/** The game of a scenario that this release can read. */
export function rulesetOf(raw: unknown, rulesets: readonly Ruleset[]): Ruleset {
  if (!isUnmarked(raw)) throw wrongKind(raw, 'a scenario');
  checkVersion(valueAt(raw, 'version'), SCENARIO_VERSION);
  return rulesetFor(valueAt(raw, 'game'), valueAt(raw, 'system'), rulesets);
}

/** A scenario that has been read and set up. Its `scenario` has every unit's picks made. */
export interface Reading extends Setting {
  /** The same with its units' `upgrades` and `take` as they were given: the one to keep, and to change. */
  readonly written: Scenario;
}

/** Checks a scenario given as plain data, fills in its defaults, and sets its game up. */
export function readScenario(raw: unknown, rulesets: readonly Ruleset[]): Reading {
  const ruleset = rulesetOf(raw, rulesets);
  checkSize(raw);
  const names = listAt(raw, 'units').flatMap((unit) => {
    const name = readField(text(), valueAt(unit, 'name'), new Place());
    const models = ruleset.basing?.single ? Number(valueAt(unit, 'models')) : 1;
    return name === undefined ? [] : namesOfModels(name, models >= 1 && models <= LIMITS.models ? models : 1);
  });
  const place = new Place([], [...new Set(names)]);
  const { $schema: _schema, ...keys } = raw as Record<string, unknown>;
  const { written, scenario } = checkTogether(declaredFor(ruleset).read(keys, place), ruleset, place);
  return { ruleset, written, scenario, world: setUp(scenario, ruleset, place) };
}
