import { end, go, isDestroyed, type Referee, withMarks } from '../../toolkit.ts';
import { beginDuel, ordinaryBlows } from './duel.ts';
import type { HexAction } from './fields.ts';
import { giveGround, KNOCKED_BACK } from './giving-ground.ts';
import { facingTo, meeting, turnedOn } from './map.ts';
import { spending } from './rounds.ts';
import { strikeAt } from './stunning.ts';
import { attacksLeft, type Card, type Next, type Order, type Unit, unitOf, type Weapon, type World } from './units.ts';
import * as say from './wording.ts';

/** HX-MOV-2 */
export const ATTACK_COSTS = 2;
/** HX-CHG-4 and HX-RND-2 */
export const POLEARM_REACH = 2;

const lengthOf = ({ kind }: Weapon) => (kind === 'polearm' ? POLEARM_REACH : 1);

export const reachOf = ({ routine }: Card): number => Math.max(1, ...routine.map(lengthOf));

/** What became of one who was struck at: the first that applies. */
export function outcomeOf(target: Unit, driven: boolean): string {
  if (isDestroyed(target)) return 'defender-slain';
  return target.marks.broken ? 'defender-breaks' : driven ? 'defender-driven-back' : 'defender-holds';
}

/** HX-RND-2: it turns to its target, and makes every attack that it has left before anyone is knocked back. */
export function attack(
  ref: Referee,
  { world, by, at, toTheFinish }: { world: World; by: Card; at: Card; toTheFinish: boolean },
): Next {
  const unit = unitOf(world, by);
  const [times, made] = [isDestroyed(unitOf(world, at)) ? 0 : attacksLeft(unit), unit.marks['attacks-made'] ?? 0];
  ref.note('HX-RND-2', () => say.attacks(by, at, ATTACK_COSTS));
  const ready = meeting(turnedOn(withMarks(world, by, { 'attacks-made': made + times }), by, at), by, at);
  // HX-ATT-1: attacks that it has lost come off the end of its routine.
  const weapons = by.routine
    .slice(made, made + times)
    .filter((each) => lengthOf(each) >= (world.board?.gap(by, at) ?? 1));
  const [first, ...later] = ordinaryBlows(by, at, weapons);
  if (first && by.stats.routine) ref.note('HX-ATT-1', () => say.routine(by, weapons));
  const struck = first ? strikeAt(ref, ready, first, ...later) : { world: ready, stuns: false };
  const moved = struck.stuns && giveGround(ref, struck.world, at, facingTo(world, by, at), KNOCKED_BACK);
  const after = spending(moved || struck.world, by, ATTACK_COSTS);
  return toTheFinish ? beginDuel(after, by, at, by) : end(after, outcomeOf(unitOf(after, at), struck.stuns));
}

export function beginAttack({ world, unit, enemy, action }: Order): Next {
  const { question }: HexAction = action;
  return go(attack, { world, by: unit.card, at: enemy!.card, toTheFinish: question?.rounds === 'all' });
}
