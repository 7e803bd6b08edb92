import { refusalOf } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { inchesOf, titleOf } from '../../engine/wording.ts';
import { within } from '../../space/point.ts';
import { type Assault, beginAssault } from './assault.ts';
import { checkContact, REACH, spanBetween } from './contact.ts';
import { type Going, paceOf, stopsDouble } from './course.ts';
import type { Reaction } from './fields.ts';
import type { Ground } from './ground.ts';
import { checkCoherency, chooseMarch } from './movement.ts';
import { chargeWorth, findAdvance, findCharge } from './pathfinding.ts';
import { checkPaths, type March, marched } from './paths.ts';
import { makeReaction, reactionLabel, reactionRefusal, reactionsTo, type Threat } from './reactions.ts';
import { isGrounded, supportFor } from './suppression.ts';
import { everyModelHas, isDestroyed, marked, slowestSpeed, type Unit } from './units.ts';
import { endingActivation, engaging, type Next, withUnits, type World } from './world.ts';

export type Pace = 'move' | 'double-move';

export interface Charge extends Threat, Assault {
  /** The moves that it may make, the first for preference. */
  readonly paces: readonly Pace[];
  /** The reaction that a question dictates; in a game, the defender is asked. */
  readonly reaction?: Reaction;
  /** The paths that the player gave, each under its model. */
  readonly planned?: { readonly march: March; readonly models: readonly number[] };
}

export const chargeGoing = (ground: Ground, unit: number, target: number, pace: Pace): Going => ({
  ground,
  unit,
  double: pace === 'double-move',
  engaging: [target],
});

/** WP-CHG-1: a charge is a legal move that ends in contact. */
export function checkCharge(going: Going, march: March): void {
  const after = checkPaths(going, march);
  checkContact(after, going.unit, going.engaging[0]!);
  checkCoherency(going, after);
}

/** Where there is no table: the greatest distance that a charge can cover. */
export function chargeRange(unit: Unit, paces: readonly Pace[], overObstacle: boolean): number {
  const barred = overObstacle && stopsDouble(unit.roster, 'obstacle', (trait) => everyModelHas(unit, trait));
  return paceOf(slowestSpeed(unit), paces.includes('double-move') && !barred) + unit.roster.options['engage-within'];
}

/** On a table, no charge covers more: an obstacle in front of the target can be met up to 3 inches short of it. */
export const furthestCharge = (unit: Unit, double: boolean): number =>
  chargeRange(unit, [double ? 'double-move' : 'move'], false) + REACH;

/** WP-CHG-3: before the charger moves, the target may react. */
export function declareCharge(ref: Referee, charge: Charge): Next {
  const { world, attacker, defender, reaction: dictated } = charge;
  const [{ roster }, { roster: target }] = [world.units[attacker]!, world.units[defender]!];
  ref.note('WP-CHG-1', () => {
    const inches = world.ground ? spanBetween(world.ground, attacker, defender).inches : charge.distance;
    return `${roster.name}: charging ${target.name}, ${inchesOf(inches)} away`;
  });
  const open = () => reactionsTo(charge, ref);
  const reaction = ref.choose<Reaction>({
    name: 'reaction',
    rule: 'WP-CHG-3',
    side: target.side,
    prompt: () => `How do ${target.name} react to the charge of ${roster.name}?`,
    routine: dictated !== undefined || reactionRefusal(charge, 'rally') !== undefined,
    declined: 'none',
    // A reaction that earlier dice have ruled out comes to nothing.
    pick: () =>
      dictated ? (reactionRefusal(charge, dictated) ? 'none' : dictated) : open().includes('fire') ? 'fire' : 'none',
    options: () =>
      [...new Set([...open(), ...(dictated && !reactionRefusal(charge, dictated) ? [dictated] : [])])].map(
        (answer) => ({ answer, label: titleOf(reactionLabel(answer)) }),
      ),
  });
  const reacted = makeReaction(ref, charge, reaction);
  // A unit that evades leaves its obstacle behind, for the charger to cross.
  return go(chargeHome, { ...reacted, reaction: undefined, obstacle: charge.obstacle && reaction === 'evade' });
}

interface Approach {
  readonly ground: Ground;
  readonly attacker: number;
  readonly defender: number;
  readonly paces: readonly Pace[];
  readonly planned: Charge['planned'];
}

// A charge is checked as it is ordered, and found again once its target has had the chance to react.
const charges = new WeakMap<Ground, Map<string, March | undefined>>();

function knownCharge(going: Going): March | undefined {
  const key = [going.unit, going.double, going.engaging].join();
  let known = charges.get(going.ground);
  if (!known) charges.set(going.ground, (known = new Map()));
  if (!known.has(key)) known.set(key, findCharge(going));
  return known.get(key);
}

/** The player's own paths if they still reach; or else those, of any pace allowed, that bring most models to fight. */
export function findApproach({ ground, attacker, defender, paces, planned }: Approach): March | undefined {
  const stands = ground.stands[attacker]!;
  let best: { march: March; worth: number } | undefined;
  for (const pace of paces) {
    const going = chargeGoing(ground, attacker, defender, pace);
    const own = planned && {
      ...planned.march,
      paths: stands.map(({ model }) => planned.march.paths[planned.models.indexOf(model)] ?? []),
    };
    if (own && !refusalOf(() => checkCharge(going, own))) return own;
    const march = knownCharge(going);
    const worth = march ? chargeWorth(going, marched(ground, attacker, march)) : -Infinity;
    if (march && worth > (best?.worth ?? -Infinity)) best = { march, worth };
    // A Move can only do better than a Double Move by crossing terrain.
    if (worth === stands.length || ground.field.pieces.length === 0) break;
  }
  return best?.march;
}

/** WP-CHG-6: a stopped charger makes a single Move, and its activation ends. WP-CHG-7: a grounded one makes none. */
function stopped(ref: Referee, { world, attacker, defender }: Charge, why: string, moves: boolean): Next {
  const { name, side } = world.units[attacker]!.roster;
  ref.note('WP-CHG-6', () => `${name}: the charge is stopped, ${why}`);
  const { ground } = world;
  if (!ground || !moves) return end(endingActivation(world), 'charge-fails');
  return end(endingActivation(world), 'charge-fails', (after): World => {
    const going = { ground, unit: attacker, double: false, engaging: [] };
    const march = chooseMarch(after, {
      rule: 'WP-CHG-6',
      side,
      prompt: `Where to move ${name} instead?`,
      going,
      world,
      find: () => after.survey(findAdvance, { going, towards: spanBetween(ground, attacker, defender).to }),
      check: (own) => own.paths.every((path) => path.length === 0) || checkCoherency(going, checkPaths(going, own)),
    });
    after.note('WP-CHG-6', () => `${name}: a single Move instead`);
    return { ...endingActivation(world), ground: marched(ground, attacker, march) };
  });
}

export function chargeHome(ref: Referee, charge: Charge): Next {
  const { attacker, defender, paces, planned } = charge;
  let { world } = charge;
  const unit = world.units[attacker]!;
  const { name, side } = unit.roster;
  if (isDestroyed(unit)) return stopped(ref, charge, 'as nobody is left', false);
  if (unit.tokens > 0) ref.cite('WP-SUP-1');
  if (isGrounded(unit, supportFor(world, unit))) return stopped(ref, charge, 'as the unit is grounded', false);
  const { ground } = world;
  if (ground) {
    const found = ref.survey(findApproach, { ground, attacker, defender, paces, planned });
    if (!found) return stopped(ref, charge, 'as no legal path reaches', true);
    const march = chooseMarch(ref, {
      rule: 'WP-CHG-1',
      side,
      prompt: `Where to place ${name}?`,
      going: chargeGoing(ground, attacker, defender, paces[0]!),
      world,
      policy: 'A charge brings as many models within 3 inches of its target as it can.',
      find: () => found,
      check(own) {
        const refusals = paces.map((pace) =>
          refusalOf(() => checkCharge(chargeGoing(ground, attacker, defender, pace), own)),
        );
        if (refusals.every(Boolean)) throw refusals[0]!;
      },
    });
    world = { ...world, ground: marched(ground, attacker, march) };
  } else if (!within(charge.distance, unit.roster.options['engage-within'])) {
    if (charge.obstacle) ref.cite('WP-TER-2');
    const range = chargeRange(unit, paces, charge.obstacle);
    if (!within(charge.distance, range)) return stopped(ref, charge, `as it reaches only ${inchesOf(range)}`, false);
  }
  // WP-CHG-2: a unit that engages makes an Assault at once.
  ref.note('WP-CHG-2', () => `${name}: engaged with ${world.units[defender]!.roster.name}, and assaulting at once`);
  return beginAssault(engaging(withUnits(world, marked(unit, { charged: true })), attacker, defender), charge);
}
