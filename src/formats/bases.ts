import { muster, traitsBeyond } from '../engine/muster.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Place } from '../engine/scenario/fields.ts';
import type { Scenario, UnitText } from '../engine/scenario/scenario.ts';
import { quoted } from '../engine/wording.ts';
import { makeBase, parseBase } from '../space/base.ts';
import { changesOf } from './upgrades/equipping.ts';

/** The name of each model of a unit that is read as single models. The first keeps the unit's own. */
export function namesOfModels(name: string, models: number): string[] {
  return Array.from({ length: models }, (_, model) => (model === 0 ? name : `${name} ${model + 1}`));
}

function asSingleModels(scenario: Scenario, unit: UnitText): UnitText[] {
  if (unit.models === 1 && unit.members.length === 0) return [unit];
  const { models, members, lost, at, facing, points, ...shared } = unit;
  const kinds = members.flatMap((member) => Array<typeof member>(member.count).fill(member));
  const profiles = muster({ ...scenario, units: [unit] }, [], () => '')[0]!.models;
  return namesOfModels(unit.name, models).map((name, model) => {
    const member = kinds[model];
    const carried = new Set(profiles[model]!.weapons.map((weapon) => weapon.name));
    return {
      ...shared,
      name,
      models: 1,
      base: member?.base ?? unit.base,
      ...(points !== undefined && { points: points / models }),
      stats: { ...unit.stats, ...member?.stats },
      weapons: (member?.weapons ?? unit.weapons)
        .filter((weapon) => carried.has(weapon.name))
        .map(({ count: _count, ...weapon }) => weapon as (typeof unit.weapons)[number]),
      traits: [...unit.traits, ...(member ? traitsBeyond(unit, member) : [])],
      members: [],
      ...(lost?.includes(model + 1) && { lost: [1] }),
      ...(at && { at: at.slice(model, model + 1) }),
      ...(facing && { facing: [facing[model] ?? facing[0]!] }),
    };
  });
}

function squared(unit: UnitText): UnitText {
  const square = (text: string) => {
    const base = parseBase(text)!;
    return base.shape === 'round' ? makeBase({ shape: 'rectangle', width: base.diameter, depth: base.diameter }) : text;
  };
  const members = unit.members.map((member) => (member.base ? { ...member, base: square(member.base) } : member));
  return { ...unit, base: square(unit.base), members };
}

/** A scenario's units as its game bases them. Further models follow the last unit, so that errors keep their lines. */
export function withGameBases(scenario: Scenario, { basing }: Ruleset, place: Place): Scenario {
  if (!basing) return scenario;
  const units = basing.square ? scenario.units.map(squared) : scenario.units;
  const split = units.map((unit) => (basing.single ? asSingleModels(scenario, unit) : [unit]));
  const names = new Set(units.map(({ name }) => name));
  split.forEach((models, index) => {
    const clash = models.slice(1).find(({ name }) => names.has(name));
    if (basing.single && models[0]!.upgrades?.flatMap(changesOf).some((change) => change.models))
      place.at('units', index, 'upgrades').wrong('in this game each model is a unit, so no upgrade can add one');
    if (clash)
      place.at('units', index, 'name').wrong(`one of its models and another unit are both ${quoted(clash.name)}`);
  });
  return { ...scenario, units: [...split.map(([first]) => first!), ...split.flatMap((models) => models.slice(1))] };
}
