import { InputError } from '../engine/errors.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { same } from '../engine/same.ts';
import { carrierOf, withCarriedPlaced } from '../engine/scenario/carried.ts';
import type { Fields, Place } from '../engine/scenario/fields.ts';
import { namesIn, type Scenario, sidesOf } from '../engine/scenario/scenario.ts';
import { TraitBook } from '../engine/traits.ts';
import { quoted, suggestion } from '../engine/wording.ts';
import { withGameBases } from './bases.ts';
import { checkCounts } from './bounds.ts';
import { deployed } from './deployment.ts';
import { checkMission } from './mission-checks.ts';
import { checkTable } from './table-checks.ts';
import { checkTraitsNamed, checkUnit } from './unit-checks.ts';
import { equipped } from './upgrades/equipping.ts';
import { type IsValid, validityFrom } from './validity.ts';

// Every problem is to be reported at once, so these checks run on a scenario that may have holes where values were
// wrong. Each looks only at what is valid, and so never reports what merely follows from another fault.

const PLACING = ['models', 'base', 'members', 'take', 'lost', 'at', 'facing'];

function checkMeasured(fields: Fields, values: Readonly<Record<string, unknown>> | undefined, place: Place): void {
  for (const [key, declared] of Object.entries(fields)) {
    const given = values?.[key] !== undefined && !same(values[key], declared.default);
    if (declared.measured && given)
      place.at(key).wrong('on a table this is measured; leave it out, or leave out every "at"');
  }
}

function checkUnits({ units, traits }: Scenario, ruleset: Ruleset, place: Place, isValid: IsValid): void {
  const book = new TraitBook(
    ruleset.traits,
    traits?.filter((_, index) => isValid('traits', index)),
  );
  traits?.forEach(
    (trait, index) =>
      isValid('traits', index) && checkTraitsNamed(trait, book, place.at('traits', index), ruleset.language?.passing),
  );
  const names = new Set<string>();
  units.forEach((unit, index) => {
    if (!unit) return;
    const at = place.at('units', index);
    if (unit.name && names.has(unit.name)) at.at('name').wrong(`two units are called ${quoted(unit.name)}`);
    names.add(unit.name);
    checkUnit(unit, ruleset.fields, book, at, (...path) => isValid('units', index, ...path));
  });
}

function checkSides({ units, sides: held, turn }: Scenario, place: Place, isValid: IsValid): void {
  if (!units.every((_, index) => isValid('units', index, 'side'))) return;
  const sides = sidesOf({ units });
  const check = (side: string | undefined, at: Place) =>
    side === undefined ||
    sides.includes(side) ||
    at.wrong(`no unit is on a side called ${quoted(side)}; ${suggestion(side, sides)}`);
  for (const side of Object.keys(held ?? {})) check(side, place.at('sides', side));
  check(turn?.side, place.at('turn', 'side'));
}

/** Attackers are of one side, and defenders of another. */
function checkFights({ units, fight = [] }: Scenario, place: Place, isValid: IsValid): void {
  if (!units.every((_, index) => isValid('units', index, 'side') && isValid('units', index, 'name'))) return;
  const sides = new Map(units.map(({ name, side }) => [name, side]));
  fight.forEach((each, index) => {
    if (!isValid('fight', index, 'attacker') || !isValid('fight', index, 'defender')) return;
    const [first, ...allies] = namesIn(each, 'attacker');
    const isFriend = (name: string) => sides.get(name) === sides.get(first!);
    const [stranger, friend] = [allies.find((name) => !isFriend(name)), namesIn(each, 'defender').find(isFriend)];
    if (stranger) place.at('fight', index, 'attacker').wrong(`${first} and ${stranger} are on different sides`);
    if (friend) place.at('fight', index, 'defender').wrong(`${first} and ${friend} are on the same side`);
  });
}

function checkPositions(scenario: Scenario, ruleset: Ruleset, place: Place): void {
  const isValid = validityFrom(place.problems);
  const { units, table, fight } = scenario;
  if (!units.some((unit) => unit?.at)) {
    if (table && units.every((_, index) => isValid('units', index, 'at')))
      place.at('table').wrong('no unit is on this table: give each one "at", or leave the table out');
    return;
  }
  units.forEach((unit, index) => {
    const at = place.at('units', index);
    if (isValid('units', index, 'at') && !unit.at) at.wrong('other units are on a table, so this one needs "at" too');
    checkMeasured(ruleset.fields.state, unit?.state, at.at('state'));
  });
  fight?.forEach((each, index) => checkMeasured(ruleset.fields.fight, each, place.at('fight', index)));
  checkTable(scenario, ruleset, place, {
    unit: (index) => !carrierOf(units[index], ruleset.fields) && PLACING.every((key) => isValid('units', index, key)),
    size: isValid('table', 'size'),
    piece: (index) => isValid('table', 'terrain', index, 'outline') && isValid('table', 'terrain', index, 'hexes'),
  });
}

/** What a scenario's keys must agree on. Gives it with any deployment made, before and after its units take their picks. */
export function checkTogether(
  given: Scenario,
  ruleset: Ruleset,
  place: Place,
): Record<'written' | 'scenario', Scenario> {
  if (!given.units) return { written: given, scenario: given };
  const first = validityFrom(place.problems);
  checkUnits(given, ruleset, place, first);
  checkSides(given, place, first);
  const isWhole = ['units', 'traits'].every((key) => validityFrom(place.problems)(key));
  const based = isWhole ? withGameBases(given, ruleset, place) : given;
  checkFights(based, place, first);
  if (!based.units.some((unit) => unit?.upgrades ?? unit?.limits ?? unit?.take)) {
    const scenario = placed(based, ruleset, place);
    return { written: scenario, scenario };
  }
  if (!isWhole) return { written: based, scenario: based };
  const units = based.units.map((unit) => equipped(unit, ruleset.fields));
  checkCounts(
    units.reduce((sum, { models }) => sum + models, 0),
    0,
  );
  const scenario = placed(withGameBases({ ...based, units }, ruleset, place), ruleset, place);
  const written = based.units.map((unit, index) => {
    const { at, facing } = scenario.units[index]!;
    return { ...unit, ...(at && { at }), ...(facing && { facing }) };
  });
  return { written: { ...scenario, units: written }, scenario };
}

function placed(read: Scenario, ruleset: Ruleset, place: Place): Scenario {
  const [isValid, before] = [validityFrom(place.problems), place.problems.length];
  const isPlaceable = (index: number) => ['side', ...PLACING].every((key) => isValid('units', index, key));
  const mayDeploy =
    isValid('mission') && (!read.mission || (isValid('table') && read.units.every((_, index) => isPlaceable(index))));
  if (!mayDeploy) return read;
  if (read.mission) checkMission(read, ruleset.map, place);
  const drawnUp = read.mission && place.problems.length === before ? deployed(read, ruleset, place) : read;
  const scenario = withCarriedPlaced(drawnUp, ruleset.fields);
  if (place.problems.length === before) checkPositions(scenario, ruleset, place);
  return scenario;
}

/** The game's own objections to a position are reported with the rest, so long as all that it sets up from is valid. */
export function setUp(scenario: Scenario, ruleset: Ruleset, { problems }: Place): unknown {
  if (problems.length === 0) return ruleset.setUp(scenario);
  const isValid = validityFrom(problems);
  try {
    if (['options', 'traits', 'table', 'units', 'sides', 'turn', 'mission'].every((key) => isValid(key)))
      ruleset.setUp({ ...scenario, fight: undefined, actions: undefined });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems);
  }
  throw new InputError(problems);
}
