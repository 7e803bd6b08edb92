import type { Point, Span } from '../../board.ts';
import { marked, type Referee, Refusal, withUnits } from '../../toolkit.ts';
import { isEngaged } from './engagement.ts';
import { type Reaction, REACTIONS } from './fields.ts';
import { type Line, linesOfFire, usable } from './lines-of-fire.ts';
import { spanBetween } from './measuring.ts';
import { askRoute, checkFreeMove, moved, standingStill } from './movement.ts';
import { findAdvance, findFlight, pickReaction, POLICIES } from './policies.ts';
import { reactingFor } from './protectors.ts';
import { shoot } from './shooting.ts';
import { isGrounded, rally } from './suppression.ts';
import { type Card, carries, slowestSpeed, type Unit, type World } from './units.ts';
import { asks, says } from './wording.ts';

/** A charge that has been declared, as its target sees it. */
export interface Declared {
  readonly world: World;
  readonly attacker: Card;
  readonly defender: Card;
  /** Where there is no table: the inches between them, and whether an obstacle lies between. */
  readonly distance: number;
  readonly obstacle: boolean;
  /** The friend that has moved for its target, as Protection allows. */
  readonly barring?: Card;
}

const isPinning = (charger: Unit) => carries(charger, 'Fire in the Hole!');

/** Why the target may not react so, if it may not. WP-CHG-3: doing nothing is always allowed. */
export function reactionRefusal({ world, attacker, defender }: Declared, reaction: Reaction): Refusal | undefined {
  const [charger, unit] = [world.units[attacker.index]!, world.units[defender.index]!];
  const refuse = (rule: string, why: string) =>
    new Refusal(rule, `${defender.name} cannot ${reaction.replace('-', ' ')}: ${why}`);
  if (reaction === 'none') return undefined;
  if (isPinning(charger)) return refuse('WP-TRT-7', 'the charger has Fire in the Hole!');
  if (unit.marks.activated) return refuse('WP-CHG-7', 'an activated unit cannot react');
  if (isEngaged(unit)) return refuse('WP-CHG-7', 'an engaged unit cannot react');
  if (reaction === 'rally') return undefined;
  if (isGrounded(world, unit)) return refuse('WP-CHG-7', 'a grounded unit can only rally');
  if (reaction === 'evade') return undefined;
  if (unit.marks.smoked) return refuse('WP-TRT-10', 'a unit in Smoke has no shooting reaction');
  if (reaction === 'fire' && !unit.marks.overwatch) return refuse('WP-CHG-4', 'only a unit on overwatch may fire');
  return undefined;
}

const isShooting = (reaction: Reaction) => reaction === 'fire' || reaction === 'blaze-away';

/** WP-CHG-7: reaction shots are taken at the charger where it stands. */
function linesAgainst({ world, attacker, defender, distance, obstacle }: Declared, reaction: Reaction): Line[] {
  const lines = linesOfFire(world, defender, attacker, { distance, cover: obstacle });
  return usable(world.units[defender.index]!, lines, reaction === 'blaze-away', true);
}

/** The legal reactions, in the order that settles ties, without any shooting that would roll no dice. */
export const reactionsTo = (charge: Declared): Reaction[] =>
  REACTIONS.filter(
    (each) => !reactionRefusal(charge, each) && (!isShooting(each) || linesAgainst(charge, each).length > 0),
  );

const halfway = ({ from, to }: Span): Point => [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];

/** WP-CHG-7: evading is one Move. It leaves any obstacle behind, for the charger to cross. */
function evade(ref: Referee, world: World, { attacker, defender: card, distance, obstacle }: Declared, guarded?: Card) {
  if (!world.board) {
    const further = distance + slowestSpeed(world.units[card.index]!);
    ref.note('WP-CHG-7', () => says.evading(card, further));
    return { world, distance: further, obstacle };
  }
  const movement = { board: world.board, card };
  const route = askRoute(ref, world, movement, {
    rule: 'WP-CHG-7',
    prompt: asks.evade(card),
    policy: guarded
      ? 'A friend that moves for a unit with Protection steps into the way of the charge.'
      : POLICIES.evade,
    find: () =>
      guarded
        ? ref.survey(findAdvance, { movement, towards: halfway(spanBetween(movement.board, guarded, attacker)) })
        : (ref.survey(findFlight, { movement, from: [attacker] }) ?? standingStill(movement)),
    check: (own) => checkFreeMove(movement, own),
  });
  return { world: { ...world, board: moved(movement, route) }, obstacle, barring: guarded && card };
}

/** WP-CHG-3: the target may evade, rally, shoot or do nothing. Gives what that changes. */
export function react(ref: Referee, declared: Declared, dictated: Reaction | undefined): Partial<Declared> {
  const { world, attacker, defender: target } = declared;
  const isGuarded = world.board && target.brings('Protection') && !isPinning(world.units[attacker.index]!);
  const defender = isGuarded ? reactingFor(ref, declared) : target;
  const charge = { ...declared, defender };
  const isLegal = (reaction: Reaction) => !reactionRefusal(charge, reaction);
  const reaction = pickReaction(ref, charge, dictated, isLegal, () => reactionsTo(charge));
  const unit = world.units[defender.index]!;
  ref.note('WP-CHG-3', () => says.reacting(defender, reaction));
  if (reaction === 'none') return { obstacle: false };
  ref.cite('WP-CHG-7');
  if (reaction === 'rally') return { world: withUnits(world, rally(ref, world, unit)), obstacle: false };
  // WP-CHG-5: evading, firing and blazing away mark the unit as activated.
  ref.note('WP-CHG-5', () => says.markedActivated(defender));
  const spent = withUnits(world, marked(unit, { activated: true, overwatch: false }));
  if (reaction === 'evade') return evade(ref, spent, charge, defender === target ? undefined : target);
  const [blaze, lines] = [reaction === 'blaze-away', linesAgainst(charge, reaction)];
  const shooting = { world: spent, shooter: defender, target: attacker, blaze, reaction: true, lines };
  return { world: shoot(ref, shooting), obstacle: false };
}
