import { Refusal } from '../../engine/errors.ts';
import { foiled } from '../../engine/foiled.ts';
import { end, go } from '../../engine/steps.ts';
import { inchesOf } from '../../engine/wording.ts';
import { within } from '../../space/point.ts';
import { openFire } from './actions.ts';
import { engagedRefusal, groundedRefusal, longRefusal } from './activation.ts';
import { makeAssault } from './assault.ts';
import { type Charge, declareCharge, type Pace } from './charging.ts';
import { REACH, spanBetween } from './contact.ts';
import type { Orders, Question } from './fields.ts';
import { linesAt, linesOfFire } from './lines-of-fire.ts';
import { reactionRefusal, type Threat } from './reactions.ts';
import { isCamouflaged, isLong, type Salvo, usable } from './shooting.ts';
import { conditionOf, supportFor } from './suppression.ts';
import { isDestroyed, marked, type Unit } from './units.ts';
import { type Next, unitNamed, withUnits, type World } from './world.ts';

export function threatOf(world: World, { attacker, defender, distance, obstacle }: Question): Threat {
  const indexOf = (name: string) => unitNamed(world, name).roster.index;
  return { world, attacker: indexOf(attacker), defender: indexOf(defender), distance, obstacle };
}

/** Whether a fight is a charge: not if it says so, nor if the two are engaged already. */
export function isCharge(world: World, fight: Question): boolean {
  const { attacker, defender } = threatOf(world, fight);
  return fight.action === 'assault' && fight.charge && !world.units[attacker]!.marks.engaged.includes(defender);
}

export const hasJustShot = (fight: Question, earlier: readonly Question[]): boolean =>
  earlier.at(-1)?.attacker === fight.attacker && earlier.at(-1)?.action !== 'assault';

/** WP-ACT-1: whether shooting, as it would go from this position, leaves the charger just a short action. */
export function leavesShort(world: World, fight: Question, earlier: readonly Question[]): boolean {
  const shot = earlier.at(-1);
  return hasJustShot(fight, earlier) && !isLong(unitNamed(world, shot!.defender), salvoOf(world, shot!));
}

export function pacesFor(world: World, fight: Question, onlyShort: boolean): Pace[] {
  const mayDouble = !longRefusal(world, unitNamed(world, fight.attacker), 'a Double Move');
  if (fight.move === 'best') return mayDouble && !onlyShort ? ['double-move', 'move'] : ['move'];
  return [mayDouble ? fight.move : 'move'];
}

/** Where there is no table. WP-TER-5: shots cross the obstacle that their target touches. */
export const inCover = ({ cover, obstacle }: Question): boolean => cover || obstacle;

export function linesFor(world: World, fight: Question) {
  const { attacker: shooter, defender: target } = threatOf(world, fight);
  const unit = world.units[shooter]!;
  const lines = world.ground
    ? linesOfFire({ ground: world.ground, shooter, target })
    : linesAt(unit, fight.distance, inCover(fight));
  return usable(unit.roster, lines, fight.action === 'blaze-away', !longRefusal(world, unit, 'this'));
}

function salvoOf(world: World, fight: Question): Salvo {
  const { attacker: shooter, defender: target } = threatOf(world, fight);
  return { shooter, target, blaze: fight.action === 'blaze-away', reaction: false, lines: linesFor(world, fight) };
}

function beginShooting(world: World, fight: Question, earlier: readonly Question[], unit: Unit, target: Unit): Next {
  const hidden =
    isCamouflaged(target) && longRefusal(world, unit, `shooting at ${target.roster.name}, which is camouflaged,`);
  const refusal = groundedRefusal(world, unit) ?? engagedRefusal(unit, target) ?? (hidden || undefined);
  if (refusal) return foiled(refusal, earlier, () => end(world, conditionOf(target, supportFor(world, target))));
  const salvo = salvoOf(world, fight);
  const activation = { unit: salvo.shooter, left: isLong(target, salvo) ? 0 : 1, moved: false };
  return go(openFire, { world: { ...world, activation }, salvo });
}

function chargeRefusal(threat: Threat, fight: Question, first: boolean): Refusal | undefined {
  const { world } = threat;
  const unit = world.units[threat.attacker]!;
  const grounded = groundedRefusal(world, unit);
  if (grounded) return grounded;
  if (unit.marks.engaged.length > 0)
    return new Refusal('WP-ACT-5', `${unit.roster.name} is engaged with another unit, and cannot charge`);
  if (!first) return undefined;
  const tooTired = fight.move === 'double-move' ? longRefusal(world, unit, 'a Double Move') : undefined;
  return tooTired ?? (fight.reaction === 'best' ? undefined : reactionRefusal(threat, fight.reaction));
}

export function begin(before: World, fight: Question, earlier: readonly Question[]): Next | undefined {
  const [unit, target] = [unitNamed(before, fight.attacker), unitNamed(before, fight.defender)];

  if (isDestroyed(unit) || isDestroyed(target)) return undefined;
  // WP-ACT-4: a unit that attacks again after its charge does so in a later turn, with no dice for that charge.
  const marks = { activated: true, overwatch: false, charged: unit.marks.charged && earlier.length === 0 };
  const world = withUnits({ ...before, activation: undefined }, marked(unit, marks));
  if (fight.action !== 'assault') return beginShooting(world, fight, earlier, unit, target);
  const threat = threatOf(world, fight);
  const { attacker, defender } = threat;
  const count = (given: number | 'all' | undefined) => (given === 'all' ? undefined : given);
  const inReach = [count(fight['attackers-in-reach']), count(fight['defenders-in-reach'])] as const;
  const assault = { attacker, defender, toTheFinish: fight.rounds === 'all', inReach };
  if (!isCharge(world, fight)) {
    const span = world.ground && spanBetween(world.ground, attacker, defender);
    if (!span || within(span.inches, REACH)) return go(makeAssault, { world, assault });
    const reason = `${fight.attacker} is ${inchesOf(span.inches)} from ${fight.defender}, and so not engaged`;
    return foiled(new Refusal('WP-ACT-5', reason, span), earlier, () => end(world, 'charge-fails'));
  }
  const refusal = chargeRefusal(threat, fight, earlier.length === 0);
  if (refusal) return foiled(refusal, earlier, () => end(world, 'charge-fails'));
  const reaction = fight.reaction === 'best' ? 'none' : fight.reaction;
  // After a long action, the charge comes in a later activation.
  const onlyShort = hasJustShot(fight, earlier) && before.activation?.left === 1;
  const charge: Charge = { ...threat, ...assault, paces: pacesFor(world, fight, onlyShort), reaction };
  return go(declareCharge, charge);
}

export function measure(start: World, world: World, fights: readonly Question[]): Record<string, number> {
  const last = fights.at(-1)!;
  const defender = unitNamed(world, last.defender);
  const losses = { ours: 0, theirs: 0 };
  for (const { roster, lost } of world.units) {
    losses[roster.side === defender.roster.side ? 'theirs' : 'ours'] += lost - start.units[roster.index]!.lost;
  }
  if (last.action === 'assault') return { 'attacker-losses': losses.ours, 'defender-losses': losses.theirs };
  if (fights.every(({ action }) => action !== 'assault'))
    return { 'defender-losses': losses.theirs, 'defender-tokens': defender.tokens };
  return { 'attacker-losses': losses.ours, 'defender-losses': losses.theirs, 'defender-tokens': defender.tokens };
}

export function fightOf(world: World, { unit: attacker, do: action, target }: Orders): Partial<Question> | undefined {
  const [enemy] = unitNamed(world, attacker).marks.engaged;
  const defender = target ?? (action === 'assault' ? world.units[enemy ?? -1]?.roster.name : undefined);
  if (defender === undefined) return undefined;
  if (action === 'move' || action === 'double-move') return { attacker, defender, move: action, reaction: 'best' };
  return { attacker, defender, action: action as Question['action'], charge: false };
}
