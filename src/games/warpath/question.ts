import { within } from '../../board.ts';
import { end, foiled, go, inchesOf, isDestroyed, Refusal, unitNamed, withMarks } from '../../toolkit.ts';
import { ACTIONS } from './actions.ts';
import { makeAssault } from './assault-rounds.ts';
import { declareCharge } from './charging.ts';
import { REACH } from './engagement.ts';
import type { Fight, Pace } from './fields.ts';
import { isCamouflaged } from './lines-of-fire.ts';
import { spanBetween } from './measuring.ts';
import { type Declared, reactionRefusal } from './reactions.ts';
import { fireWith, paidLines, payToShoot } from './shoot-actions.ts';
import { conditionOf } from './suppression.ts';
import { usedIn } from './traits-in-play.ts';
import { aboard, targetAboard } from './transports.ts';
import { isUsed, type Next, type World } from './units.ts';

const NOTHING: readonly string[] = [];

export const bothStand = (world: World, { attacker, defender }: Fight): boolean =>
  [attacker, defender].every((name) => !isDestroyed(unitNamed(world, name)));

export function declaredIn(world: World, { attacker, defender, distance, obstacle }: Fight): Declared {
  const cardOf = (name: string) => unitNamed(world, name).card;
  return { world, attacker: cardOf(attacker), defender: cardOf(defender), distance, obstacle };
}

/** Whether a fight is a charge: not if it says so, nor if the two are engaged already. */
export const isCharge = (world: World, { action, charge, attacker, defender }: Fight): boolean =>
  action === 'assault' && charge && !unitNamed(world, attacker).marks.engaged.includes(defender);

/** A fight as an action. Its attacker is taken to be activated, to have shed its tokens, and to have closed up. */
function asAction(world: World, { attacker, defender }: Fight, action: string, left = 2) {
  const activation = { unit: unitNamed(world, attacker).card.index, left, last: 'short' as const };
  return [
    { ...world, activation },
    { unit: attacker, do: action, target: defender },
  ] as const;
}

/** Where there is no table. WP-TER-5: shots cross the obstacle that their target touches. */
export const inCover = ({ cover, obstacle }: Fight): boolean => cover || obstacle;

/** A fight's shooting, once it is paid for, and the guns that it has. */
export function shootingIn(before: World, fight: Fight) {
  const range = { distance: fight.distance, cover: inCover(fight), unseen: fight.unseen };
  const order = ACTIONS.order(...asAction(before, fight, fight.action));
  const paid = { ...order, world: payToShoot(order, range) };
  return { order: paid, lines: paidLines(paid, range) };
}

export const hasJustShot = (fight: Fight, earlier: readonly Fight[]): boolean =>
  earlier.at(-1)?.attacker === fight.attacker && earlier.at(-1)?.action !== 'assault';

/** WP-ACT-1: whether shooting, as it would go from this position, leaves the charger just a short action. */
export function leavesShort(world: World, fight: Fight, earlier: readonly Fight[]): boolean {
  const shot = earlier.at(-1)!;
  if (
    !hasJustShot(fight, earlier) ||
    (shot.action === 'shoot' && isCamouflaged(world, unitNamed(world, shot.defender)))
  )
    return false;
  return shootingIn(world, shot).order.world.activation!.left > 0;
}

/** The moves that a charge may be. A Double Move that is asked for by name comes in a later activation if it must. */
export function pacesFor(world: World, fight: Fight, onlyShort: boolean): Pace[] {
  const left = onlyShort && fight.move === 'best' ? 1 : 2;
  if (fight.move === 'move' || ACTIONS.refusal(...asAction(world, fight, 'double-move', left))) return ['move'];
  return fight.move === 'best' ? ['double-move', 'move'] : ['double-move'];
}

function refusalOfFight(world: World, fight: Fight, isFirst: boolean): Refusal | undefined {
  const charge = declaredIn(world, fight);
  if (fight.action !== 'assault') return ACTIONS.refusal(...asAction(world, fight, fight.action));
  if (isCharge(world, fight)) {
    const refusal = ACTIONS.refusal(...asAction(world, fight, isFirst && fight.move !== 'best' ? fight.move : 'move'));
    // WP-TRT-16: the reaction may be a friend's.
    const isOwn = isFirst && !(world.board && isUsed(world, 'Protection'));
    return refusal ?? (isOwn && fight.reaction !== 'best' ? reactionRefusal(charge, fight.reaction) : undefined);
  }
  const carried =
    aboard(ACTIONS.order(...asAction(world, fight, 'assault'))) ??
    targetAboard({ world, enemy: unitNamed(world, fight.defender) });
  if (carried) return carried;
  // With no charge, the question takes the Assault as already joined, if the two are near enough to fight at all.
  const span = world.board && spanBetween(world.board, charge.attacker, charge.defender);
  if (!span || within(span.inches, REACH)) return undefined;
  const reason = `${fight.attacker} is ${inchesOf(span.inches)} from ${fight.defender}, and so not engaged`;
  return new Refusal('WP-ACT-5', reason, span);
}

export function begin(before: World, fight: Fight, earlier: readonly Fight[]): Next | undefined {
  if (!bothStand(before, fight)) return undefined;
  const { card, marks } = unitNamed(before, fight.attacker);
  // WP-ACT-4: a unit that attacks again after its charge does so in a later turn, with no dice for that charge.
  const activated = { activated: true, overwatch: false, charged: marks.charged && earlier.length === 0 };
  const use = fight.use?.length ? usedIn(before, fight) : NOTHING;
  const world = withMarks<World>({ ...before, activation: undefined, use, chosen: undefined }, card, activated);
  const refusal = refusalOfFight(world, fight, earlier.length === 0);
  const otherwise = () =>
    fight.action === 'assault' ? 'charge-fails' : conditionOf(world, unitNamed(world, fight.defender));
  if (refusal) return foiled(refusal, earlier, () => end(world, otherwise()));
  if (fight.action !== 'assault') {
    const { order, lines } = shootingIn(world, fight);
    return fireWith(order, lines);
  }
  const inReach = [fight['attackers-in-reach'], fight['defenders-in-reach']];
  const assault = { ...declaredIn(world, fight), toTheFinish: fight.rounds === 'all', inReach };
  if (!isCharge(world, fight)) return go(makeAssault, assault);
  // After a long action, the charge comes in a later activation.
  const paces = pacesFor(world, fight, hasJustShot(fight, earlier) && before.activation?.left === 1);
  return go(declareCharge, { ...assault, paces, reaction: fight.reaction === 'best' ? 'none' : fight.reaction });
}

export function measure(start: World, world: World, fights: readonly Fight[]): Record<string, number> {
  const last = fights.at(-1)!;
  const defender = unitNamed(world, last.defender);
  let [ours, theirs] = [0, 0];
  for (const { card, alive } of world.units) {
    const lost = start.units[card.index]!.alive.length - alive.length;
    if (card.side === defender.card.side) theirs += lost;
    else ours += lost;
  }
  const losses = { 'attacker-losses': ours, 'defender-losses': theirs };
  if (last.action === 'assault') return losses;
  const shot = { 'defender-losses': theirs, 'defender-tokens': defender.marks.suppression };
  const isAtRisk = ({ action, attacker, defender: target }: Fight) =>
    action === 'assault' ||
    unitNamed(world, attacker).card.brings('Experimental') ||
    unitNamed(world, target).card.bursts;
  return fights.some(isAtRisk) ? { ...losses, ...shot } : shot;
}
