import { end, marked, type Referee, Refusal, withUnits } from '../../toolkit.ts';
import { armourRoll } from './dice.ts';
import { engagedWith, isEngaged, parted, withUnit } from './engaging.ts';
import { say } from './log-wording.ts';
import { type Card, type Next, type Order, removed, unitOf, type World, woundsOf } from './models.ts';
import { moveOf, type Pace } from './movement.ts';
import { chooseWay, findRoute, makeMove, type Walking } from './moves.ts';
import { buyArmourDice } from './policies.ts';
import { drained, powerOf } from './power.ts';
import { rollArmour } from './wounds.ts';

/** `enemies` is how many standing ones there are, where there is no table. */
type BreakingAway = Walking & { readonly enemies: number; readonly bought: number | 'best' };

export const standingEnemies = (world: World, card: Card): Card[] =>
  engagedWith(world, card).filter((enemy) => !unitOf(world, enemy).marks['knocked-down']);

/** VG-ENG-5 and VG-ENG-6: it must be engaged, and have a way out of contact. With no table, it is taken to. */
export function cannotBreakAway({ world, unit: { card } }: Order, pace: Pace): Refusal | undefined {
  const { board } = world;
  if (board && !isEngaged(world, card))
    return new Refusal('VG-ENG-5', `${card.name} is not engaged, and has nobody to break away from`);
  if (!board || moveOf({ board, card, pace }).routeOutOfContact()) return undefined;
  return new Refusal('VG-ENG-6', `${card.name} has no way out of contact, and cannot Break Away`);
}

/** VG-ENG-5: an Armour roll for each standing enemy, and a wound for each failure. */
export function breakAway(ref: Referee, { enemies, bought, ...walking }: BreakingAway): Next {
  const { world: before, card } = walking;
  const [unit, standing] = [unitOf(before, card), standingEnemies(before, card)];
  const count = before.board ? standing.length : enemies;
  ref.note('VG-ENG-5', () => say.breaksAway(card, count));
  const bearing = { own: [card.traits], enemy: standing.map(({ traits }) => traits), circumstances: ['break-away'] };
  const purse = { power: powerOf(before, card.side), asked: bought };
  const dice =
    count > 0 ? buyArmourDice(ref, { card, wounds: woundsOf(unit), hits: count, from: 'its enemies' }, purse) : 0;
  const world = bought === 'best' ? drained(before, card.side, dice) : before;
  const lost = count > 0 ? rollArmour(ref, card, armourRoll(card, 'VG-ENG-5', [], bearing), count, dice) : 0;
  const wounds = woundsOf(unit) - lost;
  ref.note('VG-ENG-5', () => say.loses(card, lost, wounds > 0 ? wounds : undefined));
  if (wounds <= 0) return end(withUnit(world, removed(unit)), 'slain');
  const after = withUnits(world, marked(unit, { wounds }));
  return end(after, 'escapes', (later) => runOff(later, { ...walking, world: after }));
}

/** VG-ENG-6: a survivor may Run in any direction. */
function runOff(ref: Referee, { world, card, pace, target, route, ...directions }: Walking): World {
  if (!world.board) return parted(world, card);
  const moving = { board: world.board, card, pace, target };
  const find = () => ref.survey(findRoute, { moving, ...directions });
  const chosen = route ?? (target ? find() : chooseWay(ref, moving, 'VG-ENG-6', find));
  return { ...world, board: makeMove(ref, moving, chosen, 'VG-ENG-6').board };
}
