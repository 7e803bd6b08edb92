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
import { activating, friendsIn, notAGroup } from './activation.ts';
import { breakAway, cannotBreakAway } from './breaking-away.ts';
import { bonusDice, ending, forPower, long, type Row, short } from './costs.ts';
import { engagedWith, notInContact, whileEngaged } from './engaging.ts';
import { say } from './log-wording.ts';
import { strike, termsOf } from './melee.ts';
import { type Card, type Fight, type Next, type Order, type Unit, unitOf, type World } from './models.ts';
import { noMove, type Pace } from './movement.ts';
import { closeIn, directionsOf, move } from './moves.ts';
import { ROUND, sideInPlay } from './round.ts';
import { aim, cannotShoot, shoot, type Shot } from './shooting.ts';

const speed = ({ unit }: Order) => unit.card.profile.need('speed');
const twiceSpeed = (order: Order) => 2 * speed(order);
const MOVE_KEYS = ['paths', 'facing', 'towards', 'target', 'side'];

/** VG-RND-2: an activation is one long action or two different short ones. VG-RND-5: Power buys the rest. */
export const ACTIONS: ActionTable<World> = new ActionTable(ROUND, {
  melee: short({
    name: 'Melee',
    rule: 'VG-MEL-1',
    keys: ['target', 'turn', 'bonus-dice', 'fatigue'],
    unless: [notInContact],
    ways: () => [{ name: 'Melee', keys: { turn: true } }],
    target: { reach: () => 0, rule: 'VG-ENG-1', usual: onlyEnemy, label: (enemy) => `Melee against ${enemy}` },
    first: (order) => go(strike, { ...attackOf(order), turn: order.action.turn }),
    fight: (order) => fightOf(order, 'melee'),
  }),
  charge: long({
    name: 'Charge',
    rule: 'VG-ENG-4',
    keys: ['target', 'side', 'paths', 'facing', 'bonus-dice'],
    unless: [engaged],
    ...moving(twiceSpeed, { optional: false }),
    first: (order) => go(closeIn, { ...attackOf(order), ...movingBy(order), distance: 0 }),
    fight: (order) => fightOf(order, 'charge'),
  }),
  shoot: short({
    name: 'Shoot',
    rule: 'VG-SHT-1',
    keys: ['target', 'weapon', 'bonus-dice', 'fatigue'],
    unless: [({ world, unit, enemy }) => cannotShoot(world, unit.card, enemy?.card)],
    target: { reach: ({ unit }) => rangesOf(unit), ranged: true, label: (enemy) => `Shoot at ${enemy}` },
    first: beginShot,
    fight: (order, distance) => ({ ...fightOf(order, 'shoot'), distance }),
  }),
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
    keys: [...MOVE_KEYS, 'bonus-dice'],
    unless: [(order) => cannotBreakAway(order, paceOf(order))],
    ...moving(twiceSpeed, { label: (enemy) => `Break Away, and end against ${enemy}` }),
    first: beginBreakingAway,
    fight({ world, unit, enemy, action }) {
      const [from] = enemy ? [] : engagedWith(world, unit.card);
      return from && { defender: from.name, action: 'break-away', 'armour-dice': action['bonus-dice'] };
    },
  }),
  'stand-up': short({
    name: 'Stand Up',
    rule: 'VG-RND-2',
    keys: ['fatigue'],
    unless: [lacks('knocked-down', 'VG-RND-2', 'knocked down')],
    first: marking({ 'knocked-down': false }, 'VG-RND-2', say.standsUp),
  }),
  brace: long({
    name: 'Brace',
    rule: 'VG-RND-3',
    first: marking({ braced: true }, 'VG-RND-3', say.braces),
  }),
  activate: { name: 'Activate', rule: 'VG-NRV-3' },
  group: forPower(2, {
    name: 'Group action',
    rule: 'VG-RND-5',
    keys: ['with'],
    unless: [notAGroup],
    first(order) {
      if (!order.action.with) throw new InputError('"group" needs "with": the friends that join it');
      return end(friendsIn(order).reduce((world, friend) => activating(world, friend, world.activations), order.world));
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
      spent: (stand, path, { world }) => noMove(world.board!, stand.of.unit).cost(flat(path)),
    },
    target: { reach: distance, optional: true, rule: 'VG-ENG-1', ...target },
  };
}

function rangesOf({ card }: Unit): number[] {
  return card.profile.stats.ranged === undefined ? [] : card.profile.weapons.map(({ range }) => range);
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
  return { name, rule, distance };
}

// Its first step

function movingBy(order: Order) {
  const pace = paceOf(order);
  return { world: order.world, card: order.unit.card, pace, ...directionsOf(order, pace) };
}

function attackOf(order: Order) {
  const { world, unit, enemy } = order;
  return { world, terms: termsOf(unit.card, enemy!.card), by: unit.card, bought: bonusDice(order) };
}

function beginShot(order: Order): Next {
  const shot: Shot = { ...attackOf(order), weapon: order.action.weapon, distance: 0, obscured: false };
  const attack = aim(shot);
  if (attack instanceof Refusal) throw attack;
  return go(shoot, shot);
}

function beginBreakingAway(order: Order): Next {
  const { paths, towards, target, facing, side } = order.action;
  const isDirected = (paths ?? towards ?? target ?? facing ?? side) !== undefined;
  const running = isDirected ? movingBy(order) : { world: order.world, card: order.unit.card, pace: paceOf(order) };
  return go(breakAway, { ...running, enemies: 0, bought: bonusDice(order) });
}

function marking(marks: Partial<Unit['marks']>, rule: string, words: (card: Card) => string): Row['first'] {
  function mark(ref: Referee, { world, card }: Readonly<{ world: World; card: Card }>): Next {
    ref.note(rule, () => words(card));
    return end(withMarks(world, card, marks));
  }
  return ({ world, unit }) => go(mark, { world, card: unit.card });
}

function fightOf({ action: { side, weapon, 'bonus-dice': dice } }: Order, action: Fight['action']) {
  return { action, side, weapon, 'bonus-dice': dice };
}
