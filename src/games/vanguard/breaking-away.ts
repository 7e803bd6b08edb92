import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { end } from '../../engine/steps.ts';
import { plural } from '../../engine/wording.ts';
import type { Point } from '../../space/point.ts';
import { armourRoll } from './dice.ts';
import { removed, woundsOf } from './models.ts';
import { goingOf, type Stride } from './movement.ts';
import { choosePath, makeMove } from './moves.ts';
import { findAdvance, findEscape } from './routes.ts';
import { foesOf, marked, type Next, parted, withModel, type World } from './world.ts';
import { rollArmour } from './wounds.ts';

/** Where a model is told to go: by a path of the player's own, towards a point, or (with neither) just away. */
export interface Directions {
  readonly stride?: Stride;
  readonly towards?: Point;
  readonly facing?: number;
  readonly target?: number;
}

export interface BreakAway {
  readonly world: World;
  readonly model: number;
  /** Standing enemies, where there is no table. */
  readonly enemies: number;
  readonly bought: number;
  readonly directions: Directions;
}

/** The enemies that a model must roll to get away from. */
export function standingFoes(world: World, model: number): number[] {
  return foesOf(world, model).filter((foe) => !world.models[foe]!.down);
}

/** VG-ENG-6: a model that has no way out of contact cannot Break Away. */
export function boxedInRefusal({ ground, models }: World, model: number): Refusal | undefined {
  if (!ground || findEscape(goingOf(ground, model, 'Run'))) return undefined;
  return new Refusal('VG-ENG-6', `${models[model]!.who.name} has no way out of contact, and cannot Break Away`);
}

/** VG-ENG-6: a survivor may Run in any direction. */
function runOff(ref: Referee, world: World, model: number, { stride, towards, facing, target }: Directions): World {
  if (!world.ground) return parted(world, model);
  const going = goingOf(world.ground, model, 'Run', target);
  const find = () => (towards ? ref.survey(findAdvance, { going, towards, facing }) : ref.survey(findEscape, going)!);
  const { ground } = makeMove(ref, going, stride ?? choosePath(ref, going, 'VG-ENG-6', find), 'VG-ENG-6');
  return { ...world, ground };
}

/** VG-ENG-5: an Armour roll for each standing enemy, and a wound for each failure. */
export function breakAway(ref: Referee, { world, model, enemies, bought, directions }: BreakAway): Next {
  const own = world.models[model]!;
  const { who } = own;
  const foes = standingFoes(world, model);
  const count = world.ground ? foes.length : enemies;
  ref.note('VG-ENG-5', () => `${who.name}: breaks away from ${plural(count, 'standing enemy', 'standing enemies')}`);
  const enemy = foes.map((foe) => world.models[foe]!.who.traits);
  const bearing = { own: [who.traits], enemy, circumstances: ['break-away'] };
  const lost = count > 0 ? rollArmour(ref, who, armourRoll(who, 'VG-ENG-5', [], bearing), count, bought) : 0;
  const wounds = woundsOf(own) - lost;
  const fate = wounds > 0 ? `has ${wounds} left` : 'is removed';
  ref.note('VG-ENG-5', () => `${who.name}: ${lost === 0 ? 'unharmed' : `loses ${plural(lost, 'wound')}, and ${fate}`}`);
  if (wounds <= 0) return end(withModel(world, removed(own)), 'slain');
  const after = marked(world, model, { wounds });
  return end(after, 'escapes', (later) => runOff(later, after, model, directions));
}
