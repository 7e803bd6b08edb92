import { CONTACT, within } from '../../board.ts';
import { ActionTable, end, go, inchesOf, InputError, oncePer, type Order as OrderIn, Refusal } from '../../toolkit.ts';
import { type Acting, afterPaths, moveOf, type Row, spentOn, takeAction, volleysOf } from './action-phase.ts';
import type { Fight, Options } from './fields.ts';
import { sightOf } from './sight.ts';
import { PLAY } from './turn.ts';
import { closest, enemiesWithin, type Next, type World } from './world.ts';

type Order = OrderIn<World>;

const moveTimes = (times: number): Row['move'] => ({
  distance: (model) => times * model.profile.need('move'),
  spent: (stand, path, { world }) => spentOn(world, stand, path),
});

const MOVING = { rule: 'WS-ACT-1', keys: ['paths', 'towards', 'target'], unless: [engaged], first, fight };
const SHOOTING = { rule: 'WS-ACT-3', optional: true, ranged: true, reach: gunReach };

/** WS-ACT-1 */
const ROWS: Readonly<Record<string, Row>> = {
  'at-the-double': {
    ...MOVING,
    name: 'At The Double',
    move: moveTimes(2),
    target: {
      rule: 'WS-ACT-3',
      optional: true,
      pending: true,
      reach: combatReach,
      label: (enemy) => `Charge ${enemy} At The Double`,
    },
  },
  advance: {
    ...MOVING,
    name: 'Advance',
    move: moveTimes(1),
    target: { ...SHOOTING, label: (enemy) => `Advance, shooting at ${enemy}` },
    shots: (gun) => (gun.hands === 1 ? gun.shots : gun.shots / 2),
  },
  'open-fire': {
    ...MOVING,
    name: 'Open Fire',
    move: moveTimes(1 / 2),
    target: { ...SHOOTING, label: (enemy) => `Open Fire at ${enemy}` },
    shots: (gun) => gun.shots,
  },
  hold: { name: 'Hold', rule: 'WS-ACT-1', first },
};

export const ACTIONS = new ActionTable<World>(PLAY, ROWS, (world, a, b) => closest(world, [a.card], [b.card])[2]);

/** WS-ACT-2: a unit in contact with an enemy waits for the Close Combat Phase. */
function engaged({ world, unit: { card } }: Order): Refusal | undefined {
  const enemies = enemiesWithin(world, card, CONTACT);
  if (enemies.length === 0) return undefined;
  const [own, enemy] = closest(world, [card], enemies);
  const reason = `${card.name} is engaged with ${enemy.of.unit.name}, and can only hold`;
  return new Refusal('WS-ACT-2', reason, own.spanTo(enemy));
}

/** How far the slowest model goes. */
export const paceOf = ({ unit: { card, alive }, action }: Order): number =>
  Math.min(...alive.map((model) => ROWS[action.do]!.move!.distance(card.roster[model]!)));

/** Into contact, or only into combat range. */
function combatReach(order: Order): number[] {
  return [paceOf(order), paceOf(order) + order.world.options['combat-range']];
}

/** The two ways that a combat may begin, as fights with no table. */
export const COMBATS = oncePer((options: Options) => ({
  engaged: {},
  apart: { distance: (options['combat-range'] * 2) / 3 },
}));

function gunReach(order: Order): number[] {
  const { card, alive } = order.unit;
  const ranges = new Set(alive.flatMap((model) => card.arms[model]!.guns.map(({ range }) => range)));
  return [...ranges].map((range) => range + paceOf(order));
}

/** With neither paths nor a point to go towards, a unit closes with its target; but one that opens fire stands still. */
export function actingOf({ world, unit, action, enemy }: Order, afterwards: Acting['afterwards'] = end): Acting {
  const goal = action.towards ?? (action.do === 'open-fire' ? undefined : enemy?.card);
  return { world, row: ROWS[action.do]!, unit: unit.card, target: enemy?.card, paths: action.paths, goal, afterwards };
}

/** Whether any model could shoot the target from where it stands. */
export const hasShot = (order: Order): boolean => volleysOf(actingOf(order)).length > 0;

function first(order: Order): Next {
  const [acting, { action }] = [actingOf(order), order];
  const { row, unit, target, paths, goal } = acting;
  if (action.facing !== undefined) throw new InputError('WarStrike has no facing, so an action takes none');
  if (row.move && !(paths ?? goal ?? target))
    throw new InputError(`"${action.do}" needs "paths", "towards" or a "target"`);
  const world = paths ? { ...order.world, board: moveOf(acting).check({ paths }) } : order.world;
  // WS-ACT-3: to Open Fire at a target it needs range. WS-TER-2: and sight.
  if (action.do !== 'open-fire' || !target || goal || hasShot({ ...order, world })) return go(takeAction, acting);
  const [own, enemy, gap] = closest(world, [unit], [target]);
  const reason = `${target.name} is ${inchesOf(gap)} away, and no gun of ${unit.name} has range and sight`;
  throw sightOf(world, unit, target) !== 'blocked'
    ? new Refusal('WS-ACT-3', reason, own.spanTo(enemy))
    : new Refusal('WS-TER-2', `${unit.name} cannot see ${target.name}`, own.spanTo(enemy));
}

function fight(order: Order, distance?: number, reach = 0): Partial<Fight> | undefined {
  const { world, unit, enemy, action } = order;
  const [{ paths }, shoots] = [action, ROWS[action.do]!.shots !== undefined];
  // With no table, the move is taken as made.
  if (distance !== undefined && shoots) return { action: 'open-fire', distance: reach - paceOf(order) };
  if (distance !== undefined) return COMBATS(world.options)[reach > paceOf(order) ? 'apart' : 'engaged'];
  const asked = (name: string, more?: object) => ({ action: name, reaction: 'best', ...more }) as Partial<Fight>;
  if (paths && enemy && shoots) return asked(action.do, { paths });
  if (paths) {
    // With no target it fires no shot, whatever its action.
    const met = enemiesWithin(afterPaths(world, unit.card, paths), unit.card);
    return met.length > 0 ? asked('at-the-double', { defender: met.map(({ name }) => name), paths }) : undefined;
  }
  if (!enemy) return undefined;
  const gap = ACTIONS.gap(world, unit, enemy);
  // One that has acted fights from where it is.
  if (unit.marks.activated && within(gap, world.options['combat-range'])) return asked('none');
  if (!shoots) return within(gap, combatReach(order)[1]!) ? asked(action.do) : undefined;
  if (action.do === 'advance' && !action.towards) return asked(action.do);
  // A move towards a point is not part of a question, so the shots are taken from where the unit stands.
  return hasShot(order) ? asked('open-fire') : undefined;
}
