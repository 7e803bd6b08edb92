import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { inchesOf } from '../../engine/wording.ts';
import { within } from '../../space/point.ts';
import { flat, isLocked, takeAction } from './actions.ts';
import { whoIsIn } from './combat.ts';
import type { Question } from './fields.ts';
import { type Unit, withCamp } from './models.ts';
import { marched } from './moves.ts';
import { gapBetween, modelsOf, type Parties, partiesTo, unitsNamed } from './parties.ts';
import { closestPair } from './pathfinding.ts';
import { isSureEscape, reactionOf } from './reactions.ts';
import { beginCombat } from './round.ts';
import { type Cause, modelsLeft, type Next, standing, stateOf, type World } from './world.ts';

/** With one round, no guns and no table, the question is exact, and ends after the swings if there are any. */
export function isBrief(world: World, fight: Question): boolean {
  if (fight.rounds !== 1 || world.field.onTable) return false;
  return unitsNamed(world, [...fight.attacker, ...fight.defender]).every(({ models }) =>
    models.every(({ guns }) => guns.length === 0),
  );
}

/** Whether a fight is shooting alone, from too far off for a combat to follow. */
function isShooting(before: World, fight: Question): boolean {
  if (fight.action !== 'open-fire' && !fight.paths) return false;
  const world = fight.paths ? marched(before, before.field.unit(fight.attacker[0]!), flat(fight.paths)) : before;
  const range = world.options['combat-range'];
  if (!world.field.onTable) return !within(fight.distance, range);
  const [ours, theirs] = [fight.attacker, fight.defender].map((names) =>
    standing(world, modelsOf(world, unitsNamed(world, names))),
  );
  return ours!.length === 0 || theirs!.length === 0 || !within(closestPair(ours!, theirs!)[2], range);
}

/** Whether any of these fights can go on to move models, and so to a whole combat. */
export const isFoughtOut = (world: World, fights: readonly Question[]): boolean =>
  !fights.every((fight) => isBrief(world, fight) || isShooting(world, fight));

/** With more models a side than this, exact odds would only use up their budget slowly. */
const MOST_EXACT = 100;

export const mustSample = (world: World, fights: readonly Question[]): boolean =>
  (isFoughtOut(world, fights) && !(fights.length === 1 && isSureEscape(world, fights[0]!))) ||
  fights.some((fight) =>
    [fight.attacker, fight.defender].every((names) => modelsOf(world, unitsNamed(world, names)).length > MOST_EXACT),
  );

/** Each move is measured against every other model, which tells once there are more than a few dozen. */
export const weight = ({ field }: World): number => Math.max(1, field.models.length / 80);

/** Each attacker takes its action against the nearest defender; the defenders react; and if they are in range, the combat is fought. */
function proceed(ref: Referee, parties: Parties): Next {
  const { world, fight, attackers, defenders, acted, reacted } = parties;
  const [ours, theirs] = [modelsOf(world, attackers), modelsOf(world, defenders)];
  const { camp } = attackers[0]!;
  const noCombat = (loser?: Unit) => {
    const chronicle = { ...world.chronicle, ending: 'no-combat' as const, loser: loser?.camp };
    return end({ ...world, chronicle }, !loser ? 'no-combat' : loser.camp === camp ? 'defender-wins' : 'attacker-wins');
  };
  if (!world.field.onTable) ref.cite('WS-CC-14');
  if (world.field.surfaces.raised.length > 0) ref.cite('WS-TER-1');
  if (ours.length === 0 || theirs.length === 0) return noCombat(ours.length === 0 ? attackers[0] : defenders[0]);
  const unit = attackers[acted];
  if (unit && fight.action !== 'none') {
    const sequel = (after: World) => go(proceed, { ...parties, world: after, acted: acted + 1 });
    if (modelsLeft(world, unit) === 0 || isLocked(world, unit)) return sequel(world);
    const target = gapBetween(world, [unit], defenders)[1].of.unit;
    return go(takeAction, {
      world,
      deed: { unit, pace: fight.action, target, paths: fight.paths && flat(fight.paths), towards: undefined, sequel },
    });
  }
  const [, , gap] = gapBetween(world, attackers, defenders);
  if (!within(gap, world.options['combat-range'])) {
    ref.note('WS-CC-1', () => `No combat: the nearest enemies are ${inchesOf(gap)} apart`);
    return noCombat();
  }
  const [defender, { reaction }] = [defenders[reacted], fight];
  if (defender && reaction !== 'none' && reaction !== 'best') {
    const sequel = (after: World) => go(proceed, { ...parties, world: after, reacted: reacted + 1 });
    const deed = ref.survey(reactionOf, { world, unit: defender, attackers, reaction });
    return deed
      ? go(takeAction, { world, deed: { ...deed, unit: defender, paths: undefined, sequel } })
      : sequel(world);
  }
  const terms = {
    first: camp,
    rounds: fight.rounds === 'all' ? Infinity : fight.rounds,
    brief: isBrief(world, fight),
    sequel: undefined,
  };
  // The combat is the attackers' own: one that only the defenders are in, elsewhere on the table, is not asked about.
  return beginCombat(world, whoIsIn(world, withCamp([[], []], camp, ours)), terms);
}

function open(world: World, fight: Question, isFirst: boolean): Next | undefined {
  const parties = partiesTo(world, fight, isFirst);
  return parties && go(proceed, parties);
}

// Every trial of a sample opens in the same way, and finds the same paths if it starts from the very same stands.
const openings = new WeakMap<Question, { readonly world: World; readonly next: Next | undefined }>();

export function begin(world: World, fight: Question, earlier: readonly Question[]): Next | undefined {
  if (earlier.length > 0) return open(world, fight, false);
  let opening = openings.get(fight);
  if (opening?.world !== world) openings.set(fight, (opening = { world, next: open(world, fight, true) }));
  return opening.next;
}

export function measure(start: World, world: World, fights: readonly Question[]): Record<string, number | string> {
  const last = fights.at(-1)!;
  const [attacker, defender] = [world.field.unit(last.attacker[0]!), world.field.unit(last.defender[0]!)];
  const losses = [0, 0];
  const deaths: Record<Cause, number> = { swing: 0, shot: 0, fall: 0, coherency: 0, rout: 0, before: 0 };
  for (const { id, camp } of world.field.models) {
    const fate = world.fates[id];
    if (!fate || start.fates[id]) continue;
    losses[camp]!++;
    deaths[fate.cause]++;
  }
  const { rounds, dice, ending, loser } = world.chronicle;
  const measures = {
    'attacker-losses': losses[attacker.camp]!,
    'defender-losses': losses[defender.camp]!,
    'attacker-markers': stateOf(world, attacker).markers,
    'defender-markers': stateOf(world, defender).markers,
    rounds: rounds - start.chronicle.rounds,
  };
  if (!isFoughtOut(start, fights)) return measures;
  return Object.assign(measures, {
    dice: dice - start.chronicle.dice,
    ending,
    'attacker-fled': Number(ending === 'fled' && loser === attacker.camp),
    'defender-fled': Number(ending === 'fled' && loser === defender.camp),
    'killed-by-swings': deaths.swing,
    'killed-by-shots': deaths.shot,
    'killed-by-falls': deaths.fall,
    'lost-out-of-coherency': deaths.coherency,
    'lost-in-a-rout': deaths.rout,
  });
}
