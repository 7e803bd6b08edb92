import { type ActionRule, ActionTable, end, go, type Referee, unitNamed, withUnits } from '../../toolkit.ts';
import { endingActivation, goOnOverwatch, long, ORDER_OF_PLAY, short, shortMove } from './activation.ts';
import { makeAssault } from './assault-rounds.ts';
import { chargeReach, orderCharge } from './charging.ts';
import { distanceOf } from './distances.ts';
import { engaged, garrisoned, grounded, mustCloseUp, notEngaged, otherDuty, tenacious } from './duties.ts';
import type { Pace } from './fields.ts';
import { gapBetween } from './measuring.ts';
import { inchesSpent, orderDisengage, orderMove } from './moves.ts';
import { orderShooting, payToShoot, rangesOf, shootsEngaged, targetEngaged } from './shoot-actions.ts';
import { rally } from './suppression.ts';
import { aboard, notAboard, nothingToBoard, orderEmbark, shutIn, targetAboard } from './transports.ts';
import type { Card, Next, World } from './units.ts';

/** WP-CHG-1: any movement action can be a charge. */
const movement = (name: string, pace: Pace): ActionRule<World> => ({
  name,
  rule: 'WP-MOVE-1',
  keys: ['paths', 'facing', 'towards', 'terrain', 'target'],
  move: { distance: ({ profile }) => distanceOf(profile, pace === 'double-move'), spent: inchesSpent },
  target: {
    rule: 'WP-CHG-1',
    optional: true,
    unless: [targetAboard],
    reach: ({ world, unit }) => chargeReach(world, unit, pace),
    label: (enemy) => `Charge ${enemy} with a ${name}`,
  },
  first: (order) => (order.enemy ? orderCharge(order, order.enemy.card, pace) : orderMove(order)),
  fight: (_, distance) => (distance === undefined ? { move: pace, reaction: 'best' } : {}),
});

const shooting = (name: string, rule: string): ActionRule<World> => ({
  name,
  rule,
  unless: [grounded, shootsEngaged, mustCloseUp, ({ world, unit }) => shutIn(world, unit, 'shoot')],
  cost: payToShoot,
  target: {
    rule: 'WP-SHT-1',
    ranged: true,
    reach: rangesOf,
    unless: [targetEngaged, ({ world, enemy }) => shutIn(world, enemy, 'be shot at')],
    label: (at) => `${name} at ${at}`,
  },
  first: orderShooting,
});

function rallyUnit(ref: Referee, { world, card }: { readonly world: World; readonly card: Card }): Next {
  return end(withUnits(world, rally(ref, world, world.units[card.index]!)));
}

const ROWS: Record<string, ActionRule<World>> = {
  assault: {
    name: 'Assault',
    rule: 'WP-ACT-5',
    unless: [grounded, notEngaged],
    target: {
      reach: () => Infinity,
      usual: ({ world, unit }) => unit.marks.engaged.map((name) => unitNamed(world, name))[0],
    },
    first: ({ world, unit, enemy }) => go(makeAssault, { world, attacker: unit.card, defender: enemy!.card }),
    fight: () => ({ charge: false }),
  },
  'double-move': {
    ...movement('Double Move', 'double-move'),
    unless: [grounded, engaged, aboard, garrisoned],
    cost: long('a Double Move'),
  },
  move: { ...movement('Move', 'move'), unless: [grounded, engaged], cost: shortMove },
  enter: {
    name: 'Enter',
    rule: 'WP-TER-9',
    keys: ['paths', 'facing', 'terrain'],
    unless: [grounded, engaged, aboard],
    cost: shortMove,
    first: orderMove,
  },
  embark: {
    name: 'Embark',
    rule: 'WP-VEH-3',
    keys: ['paths', 'target'],
    unless: [grounded, engaged, aboard, nothingToBoard],
    cost: shortMove,
    move: { distance: ({ profile }) => distanceOf(profile), spent: inchesSpent },
    first: orderEmbark,
  },
  // A Move from aboard is the same, and may be a charge.
  disembark: {
    name: 'Disembark',
    rule: 'WP-VEH-3',
    keys: ['paths', 'facing', 'towards'],
    unless: [notAboard, grounded],
    cost: shortMove,
    first: orderMove,
  },
  disengage: {
    name: 'Disengage',
    rule: 'WP-ACT-5',
    keys: ['paths', 'facing'],
    unless: [grounded, notEngaged, tenacious],
    cost: long('a Disengage'),
    move: { distance: ({ profile }) => distanceOf(profile), spent: inchesSpent },
    first: orderDisengage,
  },
  shoot: {
    ...shooting('Shoot', 'WP-SHT-1'),
    keys: ['target', 'heavy'],
    fight: (_, distance) => ({ action: 'shoot', ...(distance === undefined ? { charge: false } : { distance }) }),
  },
  'blaze-away': {
    ...shooting('Blaze Away', 'WP-SHT-3'),
    // It does no damage, and so is no threat to be weighed from afar.
    fight: (_, distance) => (distance === undefined ? { action: 'blaze-away', charge: false } : undefined),
  },
  rally: {
    name: 'Rally',
    rule: 'WP-SUP-2',
    unless: [aboard, otherDuty],
    cost: short,
    first: ({ world, unit }) => go(rallyUnit, { world, card: unit.card }),
  },
  overwatch: {
    name: 'Go on overwatch',
    rule: 'WP-ACT-6',
    unless: [aboard, grounded, otherDuty],
    cost: long('Overwatch'),
    first: ({ world, unit }) => go(goOnOverwatch, { world, card: unit.card }),
  },
  end: {
    name: 'Do no more',
    rule: 'WP-ACT-1',
    unless: [(order) => (order.world.activation!.last ? undefined : otherDuty(order))],
    cost: ({ world }) => endingActivation(world),
  },
  activate: { name: 'Activate', rule: 'WP-ACT-8' },
};

export const ACTIONS = new ActionTable(ORDER_OF_PLAY, ROWS, (world, a, b) => gapBetween(world.board!, a.card, b.card));
