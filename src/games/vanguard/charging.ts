import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import type { Flank } from '../../space/flanks.ts';
import { within } from '../../space/point.ts';
import { tellTiring } from './activation.ts';
import { findEngagement, tooFar } from './engaging.ts';
import { type Bout, strike } from './melee.ts';
import { type Gait, goingOf, inchesFor, RULE_OF, type Stride } from './movement.ts';
import { choosePath, makeMove } from './moves.ts';
import { joined, marked, type Next } from './world.ts';

/** A move into contact, and the Melee that follows it. */
export interface Onset extends Bout {
  /** The first of these that can reach is used. */
  readonly gaits: readonly Gait[];
  readonly bought: number;
  /** Where there is no table. */
  readonly distance: number;
  readonly side: Flank | undefined;
  /** The player's own path. */
  readonly stride: Stride | undefined;
}

type Survey = Referee['survey'];

function wayIn(
  { world, terms, by, distance, side, stride }: Onset,
  gait: Gait,
  survey: Survey,
): Stride | Refusal | undefined {
  if (world.ground)
    return stride ?? survey(findEngagement, { going: goingOf(world.ground, by, gait, terms.defender), side });
  const [{ who }, other] = [world.models[by]!, world.models[terms.defender]!.who.name];
  if (distance === 0 || within(distance, inchesFor(gait, who.speed))) return undefined;
  return tooFar(gait, who.name, other, distance, inchesFor(gait, who.speed));
}

/** The gait that reaches the target and its path; or the last one tried, and why it does not. */
export function approachOf(onset: Onset, survey: Survey = (work, input) => work(input)) {
  const gait = onset.gaits.find((each) => !(wayIn(onset, each, survey) instanceof Refusal)) ?? onset.gaits.at(-1)!;
  return { gait, way: wayIn(onset, gait, survey) };
}

/** VG-ENG-4: a Charge, with its free Melee. VG-ENG-3: after a Walk or a Run, the Melee is an action of its own. */
export function closeIn(ref: Referee, onset: Onset): Next {
  const { terms, by, bought } = onset;
  let { world } = onset;
  const [name, other] = [by, terms.defender].map((each) => world.models[each]!.who.name);
  const { gait, way } = approachOf(onset, (work, input) => ref.survey(work, input));
  if (way instanceof Refusal) {
    ref.note(way.rule, () => `${name} does not reach ${other}: ${way.reason}`);
    return end(world, 'charge-fails');
  }
  const [charging, rule] = [gait === 'Charge', RULE_OF[gait]];
  let slowed = false;
  if (way) {
    const going = goingOf(world.ground!, by, gait, terms.defender);
    const { move, ground } = makeMove(ref, going, onset.stride ?? choosePath(ref, going, rule, () => way), rule);
    [world, slowed] = [{ ...world, ground }, charging && move.slowed];
  } else {
    ref.note(rule, () => `${name}: a ${gait} into contact with ${other}`);
    world = joined(world, by, terms.defender);
  }
  if (slowed) ref.note('VG-ENG-4', () => `${name}: difficult terrain costs the Charge its bonus die`);
  if (gait === 'Run') {
    tellTiring(ref, world.models[by]!.who);
    world = marked(world, by, { fatigued: true });
  }
  return go(strike, { world, terms, by, charging, slowed, bought });
}
