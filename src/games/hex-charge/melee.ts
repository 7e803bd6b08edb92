import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { directionTo, hexDistance } from '../../space/hex.ts';
import { attacksLeft, type Combatant, isSlain, pointsLeft } from './combatants.ts';
import { beginDuel, IN_MELEE } from './duel.ts';
import { outcomeOf } from './following-through.ts';
import { giveGround, KNOCKED_BACK } from './giving-ground.ts';
import { ATTACK_COSTS, between, hexes, points } from './movement.ts';
import { POLEARM_REACH } from './opportunity.ts';
import { spending } from './rounds.ts';
import { strikeAt } from './striking.ts';
import { changed, meeting, type Next, type World } from './world.ts';

export const reachOf = ({ is }: Combatant): number => (is.weapon?.kind === 'polearm' ? POLEARM_REACH : 1);

function checkAttack({ ground }: World, one: Combatant, target: Combatant): void {
  const { name, weapon } = one.is;
  if (one.body.stunned) throw new Refusal('HX-STUN-1', `${name} is stunned, and cannot attack`);
  if (one.broken) throw new Refusal('HX-CHG-17', `${name} has broken, and can only flee`);
  if (!weapon) throw new Refusal('HX-RND-2', `${name} has no weapon for melee`);
  if (attacksLeft(one) === 0) throw new Refusal('HX-RND-2', `${name} has no attack left this round`);
  if (pointsLeft(one) < ATTACK_COSTS)
    throw new Refusal('HX-MOV-2', `an attack costs ${points(ATTACK_COSTS)}, but ${name} has ${pointsLeft(one)}`);
  if (!one.at || !target.at) return;
  const [away, span] = [hexDistance(one.at, target.at), between(one.at, target.at)];
  if (away > reachOf(one))
    throw new Refusal(
      'HX-MOV-2',
      `${target.is.name} is ${hexes(away)} away, and ${weapon.name} reaches ${reachOf(one)}`,
      span,
    );
  if (!ground.sees(one.at, target.at)) throw new Refusal('HX-MOV-4', `${name} cannot see ${target.is.name}`, span);
}

interface Attack {
  readonly world: World;
  readonly by: number;
  readonly at: number;
  readonly toTheFinish: boolean;
}

/** HX-RND-2, with no bonus (HX-CHG-9). */
export function attack(ref: Referee, { world, by, at, toTheFinish }: Attack): Next {
  const [one, target] = [world.combatants[by]!, world.combatants[at]!];
  const times = isSlain(target) ? 0 : attacksLeft(one);
  const facing = one.at ? directionTo(one.at, target.at!) : one.facing;
  ref.note('HX-RND-2', () => `${one.is.name} attacks ${target.is.name}, for ${points(ATTACK_COSTS)}`);
  const ready = meeting(changed(world, by, { facing, attacksMade: one.attacksMade + times }), by, at);
  const struck =
    times > 0
      ? strikeAt(ref, ready, by, at, { weapon: one.is.weapon!, how: IN_MELEE, times })
      : { world: ready, stuns: false };
  const moved = (struck.stuns && giveGround(ref, struck.world, at, facing, KNOCKED_BACK)) || struck.world;
  const after = spending(moved, by, ATTACK_COSTS);
  return toTheFinish ? beginDuel(after, by, at, by) : end(after, outcomeOf(after.combatants[at]!, true, struck.stuns));
}

export function beginAttack(world: World, one: Combatant, target: Combatant, toTheFinish: boolean): Next {
  checkAttack(world, one, target);
  return go(attack, { world, by: one.is.index, at: target.is.index, toTheFinish }, Number.MAX_SAFE_INTEGER);
}
