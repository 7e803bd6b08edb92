import { oncePer } from '../../engine/once.ts';
import type { Standing, Threat } from '../../engine/ruleset.ts';
import { isNearAny } from '../../space/sliding/body.ts';
import type { Keys } from './fields.ts';
import { chanceOfFailing } from './leadership.ts';
import { otherCamp, type Unit } from './models.ts';
import { inchesAt } from './moves.ts';
import { isReady } from './turn.ts';
import { modelsLeft, standing, standsOf, stateOf, type World } from './world.ts';

const threatsOf = oncePer((unit: Unit): readonly Threat<Keys>[] => {
  const { options } = unit;
  const move = unit.commonest.stats.move ?? 0;
  const ranges = new Set(unit.models.flatMap(({ guns }) => guns.map(({ range }) => range)));
  const shots = [...ranges]
    .filter((range) => range > options['combat-range'])
    .map((range) => ({
      reach: range + inchesAt('open-fire', move),
      ranged: true,
      by: ['open-fire', 'advance'],
      fight: { action: 'open-fire' as const, distance: range },
    }));
  return [
    {
      reach: inchesAt('at-the-double', move) + options['combat-range'],
      ranged: false,
      by: ['at-the-double'],
      endless: true,
      fight: { rounds: 1 },
      arms: ({ range }) => range === 'melee',
    },
    ...shots,
  ];
});

// Standings are asked for very often, and a unit has few counts of markers.
const failures = oncePer<Unit, number[]>(() => []);

/** WS-CC-2: whoever moved into range earliest attacks first. */
const startOf = (world: World, unit: Unit) => stateOf(world, unit).started || Infinity;

/** A unit as missions and computer players see it. */
export function standingOf(world: World, index: number): Standing<Keys> {
  const unit = world.field.units[index]!;
  const own = standing(world, unit.models);
  const { markers } = stateOf(world, unit);
  const fails = (failures(unit)[markers] ??= chanceOfFailing(unit, markers));
  const near = standsOf(world, otherCamp(unit.camp)).filter((enemy) =>
    isNearAny(enemy, own, world.options['combat-range']),
  );
  return {
    strength: modelsLeft(world, unit) / unit.models.length,
    fitness: 1 - 0.8 * fails,
    holds: true,
    ready: isReady(world, unit),
    engaged: [...new Set(near.map(({ of }) => of.unit.index))],
    committed: near.length > 0,
    initiative: near.length > 0 && near.every(({ of }) => startOf(world, unit) < startOf(world, of.unit)),
    cover: false,
    pace: inchesAt('at-the-double', unit.commonest.stats.move ?? 0),
    threats: threatsOf(unit),
    at: own.map(({ at }) => at),
  };
}
