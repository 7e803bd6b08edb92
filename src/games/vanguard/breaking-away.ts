import {
  end,
  isDestroyed,
  marked,
  type Referee,
  Refusal,
  signed,
  sourceOf,
  type Stage,
  withUnits,
} from '../../toolkit.ts';
import { type Defence, raise, withFate } from './deeds.ts';
import { armourRoll } from './dice.ts';
import { engagedWith, isEngaged, parted } from './engaging.ts';
import { say } from './log-wording.ts';
import { type Card, type Next, type Order, removed, unitOf, type World, woundsOf } from './models.ts';
import { moveOf, type Pace } from './movement.ts';
import { chooseWay, findRoute, makeMove, type Walking } from './moves.ts';
import { buyArmourDice } from './policies.ts';
import { drained, powerOf } from './power.ts';
import { bearingOf, traitsOf } from './scopes.ts';
import { rollArmour } from './wounds.ts';

interface BreakingAway extends Walking {
  /** With no table: how many standing enemies there are, and one of them that the question names. */
  readonly enemies: number;
  readonly from?: Card | undefined;
  readonly bought: number | 'best';
  readonly chosen: readonly string[];
  readonly using: Defence;
}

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

/** The Armour rolls, each as its own enemy's traits bend it. Those that are alike are rolled together. */
function rollsFor({ world, card, enemies, from, chosen }: BreakingAway): { stage: Stage; dice: number }[] {
  const known = [
    ...new Set([
      ...standingEnemies(world, card),
      ...(from && !unitOf(world, from).marks['knocked-down'] ? [from] : []),
    ]),
  ];
  const rolls = new Map<string, { stage: Stage; dice: number }>();
  for (let index = 0; index < (world.board ? known.length : enemies); index++) {
    const enemy = known[index] ? [traitsOf(world, known[index]!)] : [];
    const stage = armourRoll(card, 'VG-ENG-5', [], { ...bearingOf(world, card, ['break-away'], { chosen }), enemy });
    // A die that an enemy adds is one more that can fail.
    const added = stage.effects.filter(
      ({ dice, source }) => dice && enemy[0]?.all.some((trait) => sourceOf(trait) === source),
    );
    const effects = stage.effects.map((effect) =>
      added.includes(effect) ? { ...effect, dice: undefined, says: `${signed(effect.dice!)} to roll` } : effect,
    );
    const roll = rolls.get(JSON.stringify(effects)) ?? { stage: { ...stage, effects }, dice: 0 };
    roll.dice += Math.max(
      0,
      added.reduce((sum, { dice }) => sum + dice!, 1),
    );
    rolls.set(JSON.stringify(effects), roll);
  }
  return [...rolls.values()];
}

/** VG-ENG-5: an Armour roll for each standing enemy, and a wound for each failure. */
export function breakAway(ref: Referee, breaking: BreakingAway): Next {
  const { enemies, from: _from, bought, chosen, using, ...walking } = breaking;
  const [{ world: before, card }, rolls] = [walking, rollsFor(breaking)];
  const [unit, hits] = [unitOf(before, card), rolls.reduce((sum, { dice }) => sum + dice, 0)];
  ref.note('VG-ENG-5', () => say.breaksAway(card, before.board ? standingEnemies(before, card).length : enemies));
  const purse = { power: powerOf(before, card.side), asked: bought };
  const struck = { card, wounds: woundsOf(unit), hits, from: 'its enemies' };
  const extra = hits === 0 ? 0 : bought === 'best' ? buyArmourDice(ref, struck, purse) : bought;
  const world = bought === 'best' ? drained(before, card.side, extra) : before;
  const saves = rolls.reduce(
    (sum, { stage, dice }, index) => sum + rollArmour(ref, card, stage, dice, index > 0 ? 0 : extra, { enough: hits }),
    0,
  );
  const lost = Math.max(0, hits - saves);
  const wounds = woundsOf(unit) - lost;
  ref.note('VG-ENG-5', () => say.loses(card, lost, wounds > 0 ? wounds : undefined));
  if (wounds <= 0) return end(withFate(ref, world, removed(unit), using), 'slain');
  const hurt = withUnits(world, marked(unit, { wounds }));
  const { world: after } = raise(
    ref,
    hurt,
    'break-away',
    card,
    using,
    bearingOf(hurt, card, ['break-away'], { chosen }),
  );
  if (isDestroyed(unitOf(after, card))) return end(after, 'slain');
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
