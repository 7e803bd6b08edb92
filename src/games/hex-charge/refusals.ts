import { Hex } from '../../board.ts';
import { isDestroyed, Refusal, type Unless } from '../../toolkit.ts';
import { hexOf, inMeleeWith, sees } from './map.ts';
import { ATTACK_COSTS, reachOf } from './melee.ts';
import { RUNNING, stridesFor, topStride } from './movement.ts';
import { attacksLeft, type Order, pointsLeft, type Unit, type World } from './units.ts';
import { hexes, paceOf, points } from './wording.ts';

/** A reason that holds wherever `why` has something to say of the unit. */
const unless =
  (rule: string, why: (unit: Unit, order: Order) => string | false | undefined): Unless<World> =>
  (order) => {
    const reason = why(order.unit, order);
    return reason ? new Refusal(rule, `${order.unit.card.name} ${reason}`) : undefined;
  };

export const stunned = unless('HX-STUN-1', ({ marks }) => marks.stunned && 'is stunned, and loses its round');
export const broken = unless('HX-CHG-17', ({ marks }) => marks.broken && 'has broken, and can only flee');

export const wrongTarget: Unless<World> = ({ unit: { card }, enemy }) => {
  if (enemy?.card.side === card.side)
    return new Refusal('HX-RND-1', `${enemy.card.name} is not an enemy of ${card.name}`);
  return enemy && isDestroyed(enemy) ? new Refusal('HX-STUN-3', `${enemy.card.name} is slain already`) : undefined;
};

export const unarmed = (rule: string) => unless(rule, ({ card }) => !card.weapon && 'has no weapon for melee');
export const noMissile = unless('HX-ATT-2', ({ card }) => card.missiles.length === 0 && 'has no missile weapon');
export const noAttackLeft = (rule: string) =>
  unless(rule, (unit) => attacksLeft(unit) === 0 && 'has no attack left this round');
export const tooFewPoints = (rule: string) =>
  unless(
    rule,
    (unit) => pointsLeft(unit) < ATTACK_COSTS && `needs ${points(ATTACK_COSTS)}, but has ${pointsLeft(unit)}`,
  );

export const inMelee =
  (rule: string): Unless<World> =>
  ({ world, unit }) => {
    const [enemy] = inMeleeWith(world, unit);
    return (
      enemy &&
      new Refusal(
        rule,
        `${unit.card.name} is in melee with ${enemy.card.name}`,
        world.board?.span(unit.card, enemy.card),
      )
    );
  };

/** HX-MOV-1: no stride is faster than its fastest, and it changes stride once a round. */
export const wrongStride = unless('HX-MOV-1', (unit, { action: { stride } }) => {
  if (stride === undefined || stridesFor(unit).includes(stride)) return false;
  const [{ card, marks }, top] = [unit, topStride(unit.card)];
  if (stride <= top) return `has changed stride once this round, and must keep to ${marks.stride}`;
  return `cannot take a stride of ${stride}: the most is ${top} ${card.mounted ? 'on' : 'without'} a war-trained mount`;
});

const tooSlow = unless(
  'HX-CHG-1',
  (unit, { action: { stride = stridesFor(unit).at(-1)! } }) =>
    stride < RUNNING && `is ${paceOf(stride)} at a stride of ${stride}, and a charge needs ${RUNNING} or more`,
);

/** Who may not charge, whether first or in answer to a charge. */
export const NO_CHARGE = [
  stunned,
  broken,
  wrongTarget,
  tooSlow,
  wrongStride,
  inMelee('HX-CHG-20'),
  noAttackLeft('HX-RND-2'),
];

export function outOfReach({ world, unit: { card }, enemy }: Order & { readonly enemy: Unit }): Refusal | undefined {
  if (!world.board) return undefined;
  const [span, { name }] = [Hex.span(hexOf(world, card), hexOf(world, enemy.card)), enemy.card];
  if (span.inches > reachOf(card))
    return new Refusal(
      'HX-MOV-2',
      `${name} is ${hexes(span.inches)} away, and ${card.name} reaches ${reachOf(card)}`,
      span,
    );
  return sees(world, span.from, span.to) ? undefined : new Refusal('HX-MOV-4', `${card.name} cannot see ${name}`, span);
}
