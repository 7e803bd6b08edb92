import { InputError, Refusal } from '../../engine/errors.ts';
import { foiled } from '../../engine/foiled.ts';
import { end } from '../../engine/steps.ts';
import { isSlain } from './combatants.ts';
import { beginCharge, type Declaration } from './declaring.ts';
import { beginDuel } from './duel.ts';
import type { ChargeKind, Question } from './fields.ts';
import { beginAttack } from './melee.ts';
import { pathOf } from './movement.ts';
import { enemiesOf, named, type Next, type World } from './world.ts';

export function declarationIn(world: World, fight: Question, kind: ChargeKind): Declaration {
  const one = named(world, fight.attacker);
  const places = (names: readonly string[] = []) => names.map((name) => named(world, name).is.index);
  return {
    charger: one.is.index,
    target: named(world, fight.defender[0]!).is.index,
    kind,
    stride: fight.stride,
    counterStride: fight['defender-stride'],
    path: fight.paths && pathOf(one, fight.paths),
    distance: fight.distance,
    beside: places(fight.defender.slice(1)),
    behind: places(fight.behind),
    willing: fight.opportunity,
    toTheFinish: fight.rounds === 'all',
  };
}

function checkNames(world: World, fight: Question): void {
  const [one, others] = [named(world, fight.attacker), [...fight.defender, ...(fight.behind ?? [])]];
  const wrong = (message: string) => new InputError([{ path: ['fight'], message }]);
  others.forEach((name, index) => {
    if (named(world, name).is.side === one.is.side) throw wrong(`${fight.attacker} and ${name} are on the same side`);
    if (others.indexOf(name) < index) throw wrong(`${name} is named twice`);
  });
  if (fight.paths && !one.at) throw wrong('"paths" needs a map: give each combatant "at"');
}

/** What follows a charge that could not be made. */
function withoutCharge(world: World, fight: Question): Next {
  const [attacker, defender] = [named(world, fight.attacker).is.index, named(world, fight.defender[0]!).is.index];
  return fight.rounds === 'all' ? beginDuel(world, attacker, defender, defender) : end(world, 'charge-stopped');
}

export function begin(world: World, fight: Question, earlier: readonly Question[]): Next | undefined {
  checkNames(world, fight);
  const [one, target] = [named(world, fight.attacker), named(world, fight.defender[0]!)];
  if (isSlain(one) || isSlain(target)) return undefined;
  try {
    if (fight.charge === 'none') return beginAttack(world, one, target, fight.rounds === 'all');
    return beginCharge(world, declarationIn(world, fight, fight.charge));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return foiled(error, earlier, () => withoutCharge(world, fight));
  }
}

export function measure(start: World, world: World, fights: readonly Question[]): Record<string, number> {
  const { attacker, defender, behind, charge, rounds } = fights.at(-1)!;
  const one = named(start, attacker);
  const line =
    charge === 'direct' && rounds === 1 && (one.at ? enemiesOf(start, one).length > 1 : behind !== undefined);
  // One who is never hit need not say what hit points it has.
  const [ours, theirs] = [named(world, attacker).body.hp, named(world, defender[0]!).body.hp];
  return {
    ...(ours !== undefined && { 'attacker-hp-left': ours }),
    ...(theirs !== undefined && { 'defender-hp-left': theirs }),
    ...(line && { 'hexes-cleared': world.cleared - start.cleared }),
  };
}
