import { flat } from '../../board.ts';
import {
  ActionTable,
  end,
  enemiesOf,
  go,
  InputError,
  type Referee,
  Refusal,
  type Unless,
  withMarks,
} from '../../toolkit.ts';
import { activating, friendsIn, notAGroup, withActivation } from './activation.ts';
import { attackOf, fightOf } from './attack-orders.ts';
import { breakAway, cannotBreakAway } from './breaking-away.ts';
import { closeIn } from './closing-in.ts';
import { bonusDice, ending, forPower, long, type Row, short, timed } from './costs.ts';
import { ASKING } from './deeds.ts';
import { engagedWith, notInContact, whileEngaged } from './engaging.ts';
import { say } from './log-wording.ts';
import { strike } from './melee.ts';
import { type Card, type Next, type Order, type Unit, unitOf, type World } from './models.ts';
import { moveOf, type Pace, paceFor } from './movement.ts';
import { directionsOf, move } from './moves.ts';
import { ROUND, sideInPlay } from './round.ts';
import { valueOf } from './scopes.ts';
import { CAST, SHOOT, USE } from './shoot-actions.ts';
import { bearingIn, chosenIn, namesOf } from './using.ts';

const speed = (order: Order) => valueOf('speed', order.unit.card.profile.need('speed'), bearingIn(order));
const twiceSpeed = (order: Order) => 2 * speed(order);
const MOVE_KEYS = ['paths', 'facing', 'towards', 'target', 'side'];

/** VG-RND-2: an activation is one long action or two different short ones. VG-RND-5: Power buys the rest. */
export const ACTIONS: ActionTable<World> = new ActionTable(ROUND, {
  melee: short({
    name: 'Melee',
    rule: 'VG-MEL-1',
    keys: ['target', 'turn', 'bonus-dice', 'fatigue', 'use', 'with'],
    unless: [notInContact],
    ways: () => [{ name: 'Melee', keys: { turn: true } }],
    target: { reach: () => 0, rule: 'VG-ENG-1', usual: onlyEnemy, label: (enemy) => `Melee against ${enemy}` },
    first: (order) => go(strike, { ...attackOf(order), turn: order.action.turn }),
    fight: (order) => fightOf(order, 'melee'),
  }),
  charge: long({
    name: 'Charge',
    rule: 'VG-ENG-4',
    keys: ['target', 'side', 'paths', 'facing', 'bonus-dice', 'use', 'with'],
    unless: [engaged],
    ...moving(twiceSpeed, { optional: false }),
    first: (order) => go(closeIn, { ...attackOf(order), ...movingBy(order), distance: 0 }),
    fight: (order) => fightOf(order, 'charge'),
  }),
  shoot: SHOOT,
  cast: CAST,
  walk: short({
    name: 'Walk',
    rule: 'VG-RND-2',
    keys: [...MOVE_KEYS, 'fatigue'],
    unless: [engaged],
    ...moving(speed, { label: (enemy) => `Walk into contact with ${enemy}` }),
    first: (order) => go(move, movingBy(order)),
  }),
  run: long({
    name: 'Run',
    rule: 'VG-RND-2',
    keys: MOVE_KEYS,
    unless: [engaged],
    ...moving(twiceSpeed, { label: (enemy) => `Run into contact with ${enemy}` }),
    first: (order) => go(move, movingBy(order)),
  }),
  'break-away': long({
    name: 'Break Away',
    rule: 'VG-ENG-5',
    keys: [...MOVE_KEYS, 'bonus-dice', 'use'],
    unless: [(order) => cannotBreakAway(order, paceOf(order))],
    ...moving(twiceSpeed, { label: (enemy) => `Break Away, and end against ${enemy}` }),
    first: beginBreakingAway,
    fight({ world, unit, enemy, action }) {
      const [from] = enemy ? [] : engagedWith(world, unit.card);
      return (
        from && { defender: from.name, action: 'break-away', 'armour-dice': action['bonus-dice'], use: action.use }
      );
    },
  }),
  'stand-up': short({
    name: 'Stand Up',
    rule: 'VG-RND-2',
    keys: ['fatigue'],
    unless: [lacks('knocked-down', 'VG-RND-2', 'knocked down')],
    first: marking({ 'knocked-down': false }, 'VG-RND-2', say.standsUp),
  }),
  // VG-SPC-12: it is short for a model with Defender.
  brace: timed((order) => valueOf('length', 2, bearingIn(order)), {
    name: 'Brace',
    rule: 'VG-RND-3',
    keys: ['fatigue'],
    first: marking({ braced: true }, 'VG-RND-3', say.braces),
  }),
  use: USE,
  activate: { name: 'Activate', rule: 'VG-NRV-3' },
  group: forPower(2, {
    name: 'Group action',
    rule: 'VG-RND-5',
    keys: ['with'],
    unless: [notAGroup],
    first(order) {
      if (!order.action.with) throw new InputError('"group" needs "with": the friends that join it');
      const led = withActivation(order.world, order.unit.card, { leads: true });
      return end(friendsIn(order).reduce((world, friend) => activating(world, friend, world.activations), led));
    },
  }),
  'extra-activation': forPower(1, { name: 'Extra activation', rule: 'VG-RND-7' }),
  'clear-fatigue': forPower(1, {
    name: 'Clear fatigue',
    rule: 'VG-RND-5',
    unless: [lacks('fatigued', 'VG-RND-5', 'fatigued'), notItsSidesTurn],
    first: marking({ fatigued: false }, 'VG-RND-5', say.fatigueCleared),
  }),
  end: { name: 'End its activation', rule: 'VG-RND-1', cost: ending },
});

// Who may take it

/** VG-RND-2: an engaged model moves only by Break Away. One at no enemy is refused for that instead. */
function engaged({ world, unit, enemy }: Order) {
  if (enemy && !enemiesOf(world, unit).includes(enemy)) return undefined;
  return whileEngaged(world, unit.card, 'VG-RND-2', 'moves only by Break Away');
}

function lacks(mark: keyof Unit['marks'], rule: string, word: string): Unless<World> {
  return ({ unit }) => (unit.marks[mark] ? undefined : new Refusal(rule, `${unit.card.name} is not ${word}`));
}

function notItsSidesTurn({ world, unit: { card } }: Order) {
  if (sideInPlay(world) === card.side) return undefined;
  return new Refusal('VG-RND-7', `${card.side} clears fatigue only in its own turn`);
}

// How far, and at whom

/** VG-ENG-1: any move may engage an enemy that it reaches. */
function moving(distance: (order: Order) => number, target: Partial<Row['target']>): Pick<Row, 'move' | 'target'> {
  return {
    move: {
      distance: (_, order) => distance(order),
      spent: (_, path, order) =>
        moveOf({ board: order.world.board!, card: order.unit.card, pace: paceOf(order) }).cost(flat(path)),
    },
    target: { reach: distance, optional: true, rule: 'VG-ENG-1', ...target },
  };
}

function onlyEnemy({ world, unit }: Order): Unit | undefined {
  const [enemy, another] = engagedWith(world, unit.card);
  return enemy && !another ? unitOf(world, enemy) : undefined;
}

/** An action's move. With no table and no gap to cross, a model need not say what its Speed is. */
export function paceOf(order: Order, gap = 0): Pace {
  const row = ACTIONS.rows[order.action.do]!;
  const distance = order.world.board || gap > 0 ? row.move!.distance(order.unit.card.roster[0]!, order) : 0;
  // VG-ENG-6: the move of a Break Away is a Run.
  const { name, rule } = order.action.do === 'break-away' ? ACTIONS.rows['run']! : row;
  return paceFor(order.world, order.unit.card, { name, rule, distance });
}

// Its first step

function movingBy(order: Order) {
  const pace = paceOf(order);
  return { world: order.world, card: order.unit.card, pace, ...directionsOf(order, pace) };
}

function beginBreakingAway(order: Order): Next {
  const { paths, towards, target, facing, side } = order.action;
  const isDirected = (paths ?? towards ?? target ?? facing ?? side) !== undefined;
  const running = isDirected ? movingBy(order) : { world: order.world, card: order.unit.card, pace: paceOf(order) };
  const using = { ...ASKING, use: order.action.use ?? ASKING.use, side: order.unit.card.side };
  return go(breakAway, { ...running, enemies: 0, bought: bonusDice(order), chosen: namesOf(chosenIn(order)), using });
}

function marking(marks: Partial<Unit['marks']>, rule: string, words: (card: Card) => string): Row['first'] {
  function mark(ref: Referee, { world, card }: Readonly<{ world: World; card: Card }>): Next {
    ref.note(rule, () => words(card));
    return end(withMarks(world, card, marks));
  }
  return ({ world, unit }) => go(mark, { world, card: unit.card });
}
