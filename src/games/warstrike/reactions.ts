import type { Contest } from '../../engine/ruleset.ts';
import { degreesOf, direction, heading, type Point, stepped, within } from '../../space/point.ts';
import { isNearAny } from '../../space/sliding/body.ts';
import { type Deed, isLocked, volleysAt } from './actions.ts';
import { paceOf } from './candidates.ts';
import { type Keys, type Question, type Reaction, REACTIONS } from './fields.ts';
import type { Unit } from './models.ts';
import { marched } from './moves.ts';
import { afterMoves, gapBetween, modelsOf, partiesTo } from './parties.ts';
import { closestPair, findPaths, middleOf } from './pathfinding.ts';
import { isReady } from './turn.ts';
import { standing, stateOf, type World } from './world.ts';

interface Reacting {
  readonly world: World;
  readonly unit: Unit;
  readonly attackers: readonly Unit[];
  readonly reaction: Reaction;
}

/** Degrees from straight away, nearest first. */
const VEERS = [0, 20, -20, 40, -40, 60, -60, 80, -80, 100, -100, 125, -125, 150, -150, 180];

/** A point to make for At The Double, that takes every model out of the attackers' combat range. */
function wayOut({ world, unit, attackers }: Reacting): Point | undefined {
  const [own, foes] = [standing(world, unit.models), standing(world, modelsOf(world, attackers))];
  if (own.some(({ of }) => of.profile.stats.move === undefined)) return undefined;
  const [ours, theirs] = closestPair(own, foes);
  const [away, inches] = [degreesOf(direction(theirs.at, ours.at)), paceOf(world, unit, 'at-the-double')];
  return VEERS.map((veer) => stepped(middleOf(own), heading(away + veer), inches)).find((goal) => {
    const after = marched(world, unit, findPaths({ world, unit, pace: 'at-the-double', goal }));
    return !standing(after, unit.models).some((stand) => isNearAny(stand, foes, world.options['combat-range']));
  });
}

/** WS-ACT-1: a combat waits for the Close Combat Phase, so a defender that has yet to act may react, if it is able. */
export function reactionOf(reacting: Reacting): Pick<Deed, 'pace' | 'target' | 'towards'> | undefined {
  const { world, unit, attackers, reaction } = reacting;
  if (!isReady(world, unit) || isLocked(world, unit)) return undefined;
  if (reaction === 'get-away') {
    const towards = wayOut(reacting);
    return towards && { pace: 'at-the-double', target: undefined, towards };
  }
  const target = gapBetween(world, [unit], attackers)[1].of.unit;
  const fires = reaction === 'open-fire' && volleysAt(world, unit, target, 'open-fire').length > 0;
  return fires ? { pace: 'open-fire', target, towards: undefined } : undefined;
}

/** Whether the defenders get away with no die rolled: nobody shoots, and nobody has markers to test for. */
export function isSureEscape(start: World, fight: Question): boolean {
  const { reaction, action } = fight;
  const parties =
    reaction === 'get-away' && ['none', 'at-the-double'].includes(action) && partiesTo(start, fight, true);
  if (!parties) return false;
  const [world, { attackers, defenders }] = [afterMoves(parties), parties];
  return (
    [...attackers, ...defenders].every((unit) => stateOf(world, unit).markers === 0) &&
    defenders.every((unit) => reactionOf({ world, unit, attackers, reaction }))
  );
}

export function contest(start: World, fight: Question, earlier: readonly Question[]): Contest<Keys> | undefined {
  const parties = fight.reaction === 'best' && partiesTo(start, fight, earlier.length === 0);
  if (!parties) return undefined;
  const [world, { attackers, defenders }] = [afterMoves(parties), parties];
  const threatened = within(gapBetween(world, attackers, defenders)[2], world.options['combat-range']);
  const possible = REACTIONS.filter(
    (reaction) =>
      reaction === 'none' || (threatened && defenders.some((unit) => reactionOf({ world, unit, attackers, reaction }))),
  );
  return {
    key: 'reaction',
    options: possible.map((reaction) => ({ name: reaction, fight: { ...fight, reaction } })),
    score: (outcomes) => (outcomes['defender-wins'] ?? 0) - (outcomes['attacker-wins'] ?? 0),
  };
}
