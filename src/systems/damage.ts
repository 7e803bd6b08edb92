// From a die that has got through, to the points that a unit loses.
import { type DiceExpression, highest } from '../dice/expression.ts';
import type { Effect } from '../dice/stage.ts';
import { bentTotal } from '../engine/bent-sum.ts';
import type { Referee, Sum } from '../engine/referee.ts';
import { bendsOn, kept, keptBy } from './bends.ts';
import type { Facts } from './facts.ts';
import { carriedTo, type Lane, type Missed, PLAIN } from './lanes.ts';
import { inBulk, repeat, type Times } from './repeating.ts';
import { isByItself, type Roll, rollOf, successesOf } from './rolls.ts';
import type { Card } from './units.ts';

/** The damage of one die, as one model meets it. */
export interface Wound {
  readonly on: Card;
  readonly sum: Sum;
  readonly effects: readonly Effect[];
  readonly keep: number;
  /** The rolls that stop its points. */
  readonly wards: readonly Roll[];
  readonly spills: boolean;
}

/** `facts` are those of whoever does the damage. */
export function woundOf(facts: Facts, dice: DiceExpression, missed: Missed[], lane: Lane = PLAIN): Wound {
  const [{ rule, spill, 'each-point': rolls }, on] = [facts.system.damage, facts.enemy.card];
  const bends = lane.inflicts ? [] : bendsOn(facts, { roll: 'damage', rule });
  const effects = [...bends.map(({ effect }) => effect), ...carriedTo('damage', lane)];
  const wards = rolls.flatMap((written) => {
    const { roll, bends: waiting } = rollOf(facts.turned, written, true, carriedTo(written.roll, lane));
    if (!roll) missed.push({ by: on, roll: written.roll, effects: waiting.map(({ effect }) => effect) });
    return roll ?? [];
  });
  const label = lane.inflicts && `damage for ${lane.inflicts.source}`;
  const sum = { by: facts.own.card, name: 'damage', label, rule, dice: lane.inflicts?.dice ?? dice };
  // A single point leaves nothing over.
  const spills = spill || lane.inflicts !== undefined || (effects.length === 0 && highest(dice) <= 1);
  return { on, sum, effects, keep: keptBy(bends), wards, spills };
}

export const mostDamage = ({ sum, effects }: Wound): number => (effects.length > 0 ? Infinity : highest(sum.dice));

export const isIndependent = ({ wards }: Wound): boolean => wards.every((roll) => isByItself(roll, true));

const oneThrow = (ref: Referee, { sum, effects }: Wound) => bentTotal(ref, sum, effects);

const oneDamage = (ref: Referee, wound: Wound) => kept(wound.keep, () => ref.call(oneThrow, wound), Number);

const addDamage = (ref: Referee, { input, state }: Times<Wound, number>) => state + ref.call(oneDamage, input);

/** The points of so many wounds that are not stopped. */
export function pointsOf(ref: Referee, { wound, count }: { readonly wound: Wound; readonly count: number }): number {
  const damage = repeat(ref, { rule: addDamage, input: wound, state: 0, count, together: false });
  return wound.wards.reduce((points, roll) => {
    const left = Math.max(0, points - successesOf(ref, roll, points));
    if (points > 0)
      ref.note(
        roll.stage.rule,
        () => `${roll.by.name}: ${left} of ${points} damage not stopped by the ${roll.stage.name}`,
      );
    return left;
  }, damage);
}

const addPoints = (ref: Referee, { input: wound, state, count }: Times<Wound, number>) =>
  state + ref.call(pointsOf, { wound, count });

function fall(ref: Referee, { input: wound, state: hurt, count }: Times<Wound, number>): number {
  const { on, spills } = wound;
  return hurt >= on.health ? hurt : on.after(hurt, ref.call(pointsOf, { wound, count }), spills);
}

/** The points that a unit has lost once so many wounds have fallen on it. If `hurt` does not matter, they are just added up. */
export function inflict(ref: Referee, wound: Wound, hurt: number, count: number, matters: boolean): number {
  const times = { input: wound, state: hurt, count };
  if (wound.spills) return inBulk(ref, matters ? fall : addPoints, times, isIndependent(wound));
  return repeat(ref, { rule: fall, input: wound, state: hurt, count, together: false });
}
