import { ActionTable, end, go, type Referee, withMarks } from '../../toolkit.ts';
import { beginCharge, withStride } from './declaring.ts';
import { ATTACK_COSTS, beginAttack, reachOf } from './melee.ts';
import { stridesFor } from './movement.ts';
import { beginMove } from './moving.ts';
import {
  broken,
  inMelee,
  NO_CHARGE,
  noAttackLeft,
  noMissile,
  outOfReach,
  stunned,
  tooFewPoints,
  unarmed,
  wrongStride,
  wrongTarget,
} from './refusals.ts';
import { endRound, rounds } from './rounds.ts';
import { pointsToRun } from './run-up.ts';
import { beginShot, noShot } from './shooting.ts';
import { type Card, type Next, type Order, pointsLeft, type Unit, unitOf, type World } from './units.ts';
import * as say from './wording.ts';

const fastest = (unit: Unit) => stridesFor(unit).at(-1)!;
const moveOf = (unit: Unit, stride = fastest(unit)) => stride * pointsLeft(unit);
const runOf = (unit: Unit, stride = fastest(unit)) => stride * Math.max(0, pointsToRun(unit));

export const chargeReach = (unit: Unit, stride?: number): number => runOf(unit, stride) + 1;
/** As far as it can close, and still pay for an attack. */
export const closingReach = (unit: Unit, stride = fastest(unit)): number =>
  stride * Math.max(0, pointsLeft(unit) - ATTACK_COSTS) + reachOf(unit.card);

/** A board must draw a missile that has no limit as going somewhere. */
const UNLIMITED = 1000;
export const rangesOf = ({ missiles }: Card): number[] => [...new Set(missiles.map(({ range = UNLIMITED }) => range))];

/** The fastest stride of each pace that is open to it. */
const paces = ({ unit }: Order) =>
  stridesFor(unit)
    .filter((stride, index, all) => index === all.length - 1 || say.paceOf(stride + 1) !== say.paceOf(stride))
    .map((stride) => ({ name: `Move at stride ${stride}, ${say.paceOf(stride)}`, keys: { stride } }));

const kindsOfCharge = ({ unit }: Order) => [
  { name: 'Charge', keys: {} },
  { name: `at stride ${fastest(unit)}`, keys: { stride: fastest(unit) } },
  { name: 'passing', keys: { charge: 'passing' as const } },
];

function chargeQuestion({ world, action, enemy }: Order) {
  if (!enemy) return undefined;
  const { charge, stride, paths, 'defender-stride': against } = withStride(world, action);
  return { charge, stride, paths, 'defender-stride': against };
}

/** HX-HIT-4: setting a weapon ends the round. */
function rest(ref: Referee, { world, card, set }: { world: World; card: Card; set: boolean }): Next {
  if (set) ref.note('HX-HIT-4', () => say.sets(card));
  else ref.note('HX-MOV-1', () => say.endsRound(card, pointsLeft(unitOf(world, card))));
  return end(endRound(set ? withMarks(world, card, { set }) : world, card));
}

const CHARGING = ['target', 'paths', 'stride', 'charge', 'defender-stride'];
const MOVING = ['paths', 'stride', 'facing', 'points'];

export const actions: ActionTable<World> = new ActionTable(rounds, {
  charge: {
    name: 'Charge',
    rule: 'HX-CHG-2',
    keys: CHARGING,
    unless: NO_CHARGE,
    ways: kindsOfCharge,
    move: { distance: (_, { unit, action }) => runOf(unit, action.stride) },
    target: { reach: ({ unit, action }) => chargeReach(unit, action.stride) },
    first: beginCharge,
    fight: chargeQuestion,
  },
  attack: {
    name: 'Attack',
    rule: 'HX-RND-2',
    unless: [stunned, broken, wrongTarget, unarmed('HX-RND-2'), noAttackLeft('HX-RND-2'), tooFewPoints('HX-MOV-2')],
    target: { reach: ({ unit }) => reachOf(unit.card), unless: [outOfReach] },
    first: beginAttack,
    fight: () => ({ charge: 'none' }),
  },
  shoot: {
    name: 'Shoot',
    rule: 'HX-ATT-2',
    keys: ['target', 'weapon'],
    unless: [
      stunned,
      broken,
      wrongTarget,
      noMissile,
      inMelee('HX-ATT-2'),
      noAttackLeft('HX-ATT-2'),
      tooFewPoints('HX-ATT-2'),
    ],
    target: {
      ranged: true,
      reach: ({ unit }) => rangesOf(unit.card),
      unless: [noShot],
      label: (enemy) => `Shoot at ${enemy}`,
    },
    first: beginShot,
    fight: ({ action: { weapon } }) => ({ action: 'shoot', weapon }),
  },
  advance: {
    name: 'Close with',
    rule: 'HX-MOV-1',
    keys: [...MOVING, 'target'],
    unless: [stunned, broken, wrongTarget, wrongStride],
    target: { reach: ({ unit, action }) => closingReach(unit, action.stride) },
    first: beginMove,
  },
  move: {
    name: 'Move',
    rule: 'HX-MOV-1',
    keys: [...MOVING, 'towards', ...CHARGING],
    unless: [stunned, broken, wrongStride],
    ways: paces,
    move: { distance: (_, { unit, action }) => moveOf(unit, action.stride) },
    // With a target, it is a charge.
    first: (order) => (order.enemy ? actions.begin(order.world, { ...order.action, do: 'charge' }) : beginMove(order)),
    fight: chargeQuestion,
  },
  set: {
    name: 'Set its weapon',
    rule: 'HX-HIT-4',
    unless: [
      stunned,
      broken,
      unarmed('HX-HIT-4'),
      noAttackLeft('HX-HIT-4'),
      inMelee('HX-HIT-4'),
      tooFewPoints('HX-HIT-4'),
    ],
    first: ({ world, unit }) => go(rest, { world, card: unit.card, set: true }),
  },
  end: {
    name: 'End its round',
    rule: 'HX-MOV-1',
    unless: [stunned, broken],
    first: ({ world, unit }) => go(rest, { world, card: unit.card, set: false }),
  },
  flee: {
    name: 'Flee',
    rule: 'HX-CHG-17',
    keys: MOVING,
    unless: [stunned, wrongStride],
    move: { distance: (_, { unit, action }) => moveOf(unit, action.stride) },
    first: beginMove,
  },
});
