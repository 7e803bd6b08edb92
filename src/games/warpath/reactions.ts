import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { inchesOf } from '../../engine/wording.ts';
import { type Reaction, REACTIONS } from './fields.ts';
import { type Line, linesAt, linesOfFire } from './lines-of-fire.ts';
import { checkCoherency, chooseMarch } from './movement.ts';
import { findFlight, standingStill } from './pathfinding.ts';
import { checkPaths, marched } from './paths.ts';
import { shoot, usable } from './shooting.ts';
import { isGrounded, rally, supportFor } from './suppression.ts';
import { carries, marked, slowestSpeed } from './units.ts';
import { withUnits, type World } from './world.ts';

/** A charge as its target sees it. */
export interface Threat {
  readonly world: World;
  readonly attacker: number;
  readonly defender: number;
  /** Where there is no table: the inches between them, and whether an obstacle lies between. */
  readonly distance: number;
  readonly obstacle: boolean;
}

/** Why the target may not react so, if it may not. WP-CHG-3: doing nothing is always allowed. */
export function reactionRefusal({ world, attacker, defender }: Threat, reaction: Reaction): Refusal | undefined {
  const unit = world.units[defender]!;
  const { activated, engaged, overwatch, smoked } = unit.marks;
  const refuse = (rule: string, why: string) =>
    new Refusal(rule, `${unit.roster.name} cannot ${reaction.replace('-', ' ')}: ${why}`);
  if (reaction === 'none') return undefined;
  if (carries(world.units[attacker]!, 'Fire in the Hole!'))
    return refuse('WP-TRT-7', 'the charger has Fire in the Hole!');
  if (activated) return refuse('WP-CHG-7', 'an activated unit cannot react');
  if (engaged.length > 0) return refuse('WP-CHG-7', 'an engaged unit cannot react');
  if (reaction === 'rally') return undefined;
  if (isGrounded(unit, supportFor(world, unit))) return refuse('WP-CHG-7', 'a grounded unit can only rally');
  if (reaction === 'evade') return undefined;
  if (smoked) return refuse('WP-TRT-10', 'a unit in Smoke has no shooting reaction');
  return reaction === 'fire' && !overwatch ? refuse('WP-CHG-4', 'only a unit on overwatch may fire') : undefined;
}

type Survey = Pick<Referee, 'survey'>;

/** WP-CHG-7: reaction shots are taken at the charger where it stands. */
function linesAgainst(ref: Survey, { world, attacker, defender, distance, obstacle }: Threat, blaze: boolean): Line[] {
  const unit = world.units[defender]!;
  const { ground } = world;
  const lines = ground
    ? ref.survey(linesOfFire, { ground, shooter: defender, target: attacker })
    : linesAt(unit, distance, obstacle);
  return usable(unit.roster, lines, blaze, true);
}

const UNAIDED: Survey = { survey: (work, input) => work(input) };

/** The legal reactions, in the order that settles ties, without any shooting that would roll no dice. */
export function reactionsTo(threat: Threat, ref = UNAIDED): Reaction[] {
  const shoots = (reaction: Reaction) => reaction === 'fire' || reaction === 'blaze-away';
  return REACTIONS.filter(
    (reaction) =>
      !reactionRefusal(threat, reaction) &&
      (!shoots(reaction) || linesAgainst(ref, threat, reaction === 'blaze-away').length > 0),
  );
}

/** WP-CHG-7: evading is one Move. */
function evade<T extends Threat>(ref: Referee, threat: T): T {
  const { world, attacker, defender } = threat;
  const unit = world.units[defender]!;
  const { name, side } = unit.roster;
  if (!world.ground) {
    const distance = threat.distance + slowestSpeed(unit);
    ref.note('WP-CHG-7', () => `${name}: evading to ${inchesOf(distance)} away`);
    return { ...threat, distance };
  }
  const going = { ground: world.ground, unit: defender, double: false, engaging: [] };
  const march = chooseMarch(ref, {
    rule: 'WP-CHG-7',
    side,
    prompt: `Where to evade with ${name}?`,
    going,
    world,
    policy: 'An evading unit gets as far from the charger as it can.',
    find: () => ref.survey(findFlight, { going, from: [attacker] }) ?? standingStill(going),
    check: (own) => own.paths.every((path) => path.length === 0) || checkCoherency(going, checkPaths(going, own)),
  });
  return { ...threat, world: { ...world, ground: marched(world.ground, defender, march) } };
}

const DOING: Record<Reaction, string> = {
  none: 'no reaction',
  rally: 'rallying',
  evade: 'evading',
  'blaze-away': 'blazing away',
  fire: 'firing from overwatch',
};

export const reactionLabel = (reaction: Reaction): string => DOING[reaction];

export function makeReaction<T extends Threat>(ref: Referee, threat: T, reaction: Reaction): T {
  const { world, attacker, defender } = threat;
  const unit = world.units[defender]!;
  ref.note('WP-CHG-3', () => `${unit.roster.name}: ${DOING[reaction]}`);
  if (reaction === 'none') return threat;
  ref.cite('WP-CHG-7');
  if (reaction === 'rally') return { ...threat, world: withUnits(world, rally(ref, unit)) };
  // WP-CHG-5: evading, firing and blazing away mark the unit as activated.
  ref.note('WP-CHG-5', () => `${unit.roster.name}: marked as activated`);
  const spent = { ...threat, world: withUnits(world, marked(unit, { activated: true, overwatch: false })) };
  if (reaction === 'evade') return evade(ref, spent);
  const blaze = reaction === 'blaze-away';
  const salvo = { shooter: defender, target: attacker, blaze, reaction: true, lines: linesAgainst(ref, threat, blaze) };
  return { ...threat, world: shoot(ref, spent.world, salvo) };
}
