// The steps of a round that roll for a result, or turn results into damage.
import { describeEffect } from '../dice/describe.ts';
import { dice as flat, type DiceExpression } from '../dice/expression.ts';
import { withExtras } from '../dice/pool.ts';
import { netModifier, readFace } from '../dice/stage.ts';
import { bentTotal, takeTest } from '../engine/bent-sum.ts';
import { checkPool } from '../engine/limits.ts';
import type { Profile } from '../engine/muster.ts';
import type { Referee } from '../engine/referee.ts';
import { type Changes, citeEffects, citeMissingRoll, ON_A_TOTAL, ON_FACES } from '../engine/trait-use.ts';
import { plural } from '../engine/wording.ts';
import { bendsOn, kept, keptBy } from './bends.ts';
import type { Combat, Side } from './combat.ts';
import { pointsOf, woundOf } from './damage.ts';
import { Facts, type View } from './facts.ts';
import type { Missed } from './lanes.ts';
import { resultsOf } from './language/names.ts';
import type { RollText, StepText, Value } from './language/system.ts';
import { type Hand, pairOff } from './pairing.ts';
import { multiplied, rollOf, throwDice } from './rolls.ts';

type RollStep = StepText & RollText;
export type Both<Each> = readonly [attacker: Each, defender: Each];

/** Whether a side takes part in a step. */
export function takesPart({ strike, flee, by, when }: StepText, facts: Facts): boolean {
  const who = strike ?? flee ?? by ?? 'both';
  return (who === 'both' || facts.own.attacking === (who === 'attacker')) && facts.holds(when);
}

/** Works something out, and tells what traits did to the stats that it read. */
function told<Result>(ref: Referee, { own, enemy, occasion }: Facts, work: (facts: Facts) => Result): Result {
  const changes = new Map<string, string>();
  const result = work(new Facts(own, enemy, { fight: occasion.fight, subject: occasion.subject, changes }));
  for (const [words, rule] of changes) ref.note(rule, () => words);
  return result;
}

function poolOf(ref: Referee, facts: Facts, { roll, rule, pool }: RollStep): number {
  const dice = told(ref, facts, (each) => each.amount(pool)) ?? flat(0);
  return Math.max(0, ref.total({ by: facts.own.card, name: `${roll} dice`, rule, dice }));
}

function rollPool(ref: Referee, facts: Facts, step: RollStep): number[] {
  const { roll, bends } = told(ref, facts, (each) => rollOf(each, step, false));
  if (!roll) return [];
  const faces = new Set(bends.flatMap(({ critical = [] }) => critical));
  const criticals = [...faces].filter((face) => readFace(roll.stage, face).success);
  const [all, shown = 0] = throwDice(ref, roll, criticals.length > 0 ? [criticals] : [], poolOf(ref, facts, step));
  const [plain, critical] = [all! - shown, shown].map((count) => multiplied(ref, roll, count)) as [number, number];
  return [plain + critical, plain, critical];
}

function rollTotal(ref: Referee, given: Facts, step: RollStep): (number | undefined)[] {
  const { roll: name, label, rule, under } = step;
  const [dice, target, bends] = told(
    ref,
    given,
    (facts) => [facts.amount(step.dice), facts.number(step.needs), bendsOn(facts, step)] as const,
  );
  const [by, effects, keep] = [given.own.card, bends.map(({ effect }) => effect), keptBy(bends)];
  if (!dice || (step.needs !== undefined && target === undefined)) {
    citeMissingRoll(ref, by, name, effects);
    return [];
  }
  const sum = { by, name, label, rule, dice, under };
  if (target === undefined)
    return [kept(keep, () => (effects.length > 0 ? bentTotal(ref, sum, effects) : ref.total(sum)), Number)];
  const test = kept(
    keep,
    () => takeTest(ref, { ...sum, target }, effects),
    ({ passed, total = 0 }) => Number(passed) + (under ? -total : total) / 1e7,
  );
  ref.note(rule, () => `${by.name}: the ${name} roll is ${test.passed ? 'passed' : 'failed'}`);
  return [Number(test.passed), test.shown, test.total];
}

/** What dice that are only compared have no use for. They can be re-rolled by face, but not as failures or successes. */
const NOT_IN_PAIRS: Changes = [
  ...ON_FACES.filter((change) => change !== 'reroll'),
  ...ON_A_TOTAL,
  'automatic',
  'ignore',
  'multiply',
  'says',
];

function handOf(ref: Referee, facts: Facts, step: RollStep): Hand {
  const [{ roll: name, label, rule, die: sides = facts.system.die }, by] = [step, facts.own.card];
  const effects = told(ref, facts, (each) => bendsOn(each, step, sides)).map(({ effect }) => effect);
  for (const effect of effects) {
    const idle = typeof effect.reroll === 'string' ? [...NOT_IN_PAIRS, 'reroll' as const] : NOT_IN_PAIRS;
    citeEffects(ref, by, name, [effect], idle);
    const words = idle.every((change) => effect[change] === undefined) && describeEffect(effect, effects);
    if (words) ref.note(effect.rule, () => `${by.name}, ${name}: ${words}`);
  }
  const pool = takesPart(step, facts) ? poolOf(ref, facts, step) : 0;
  const fresh = pool && withExtras(pool, { name, rule, sides, target: 0, effects });
  checkPool({ dice: fresh, stages: [] }, by.name);
  const rerolls = [...new Set(effects.flatMap(({ reroll }) => (typeof reroll === 'object' ? reroll : [])))];
  return { by, name, label, rule, sides, rerolls, modify: netModifier({ effects }), shown: [], fresh, again: 0 };
}

function rollPairs(ref: Referee, facts: Facts, step: RollStep): Both<number[]> {
  const hands = [handOf(ref, facts, step), handOf(ref, facts.turned, step)] as const;
  const [won, lost, tied] = ref.call(pairOff, { hands, most: step.pairs! });
  ref.note(
    step.rule,
    () => `${plural(won, 'pair')} to ${hands[0].by.name}, ${lost} to ${hands[1].by.name}, and ${tied} tied`,
  );
  return [
    [won, tied],
    [lost, tied],
  ];
}

/** The points that one side does to the other's model that is next to fall. */
export function damageBy(ref: Referee, given: Facts, damage: Value, target: Profile): number {
  const missed: Missed[] = [];
  const wound = told(ref, given, ({ own, enemy, occasion }) => {
    const facts = new Facts(own, { ...enemy, model: target }, occasion);
    const dice: DiceExpression | undefined = facts.amount(damage);
    return dice && (dice.handfuls.length > 0 || dice.plus > 0) ? woundOf(facts, dice, missed) : undefined;
  });
  for (const each of missed) citeMissingRoll(ref, each.by, each.roll, each.effects);
  return wound ? ref.call(pointsOf, { wound, count: 1 }) : 0;
}

/** Steps that follow one another with nobody hurt until the last of them. */
export interface Stretch {
  readonly combat: Combat;
  readonly from: number;
  readonly to: number;
  readonly isLast: boolean;
  readonly views: Both<View>;
  /** The model of each that is next to fall. */
  readonly targets: Both<Profile>;
}

export interface Rolled {
  readonly results: Both<Side['results']>;
  /** That each side does. */
  readonly damage: Both<number>;
}

const UNROLLED: Rolled = { results: [{}, {}], damage: [0, 0] };
export const both = <Each>(make: (side: 0 | 1) => Each): Both<Each> => [make(0), make(1)];

interface Taking extends Pick<Stretch, 'combat' | 'views' | 'targets'> {
  readonly at: number;
}

/** One side's roll is a sub-rule, so that odds merge its results before they meet the other's. */
function rollOwn(ref: Referee, { combat, at, views: [own, enemy] }: Omit<Taking, 'targets'>): (number | undefined)[] {
  const step = combat.steps[at] as RollStep;
  const facts = new Facts(own, enemy, { fight: combat.fight, ...(step.beaten && { subject: enemy }) });
  return step.pool === undefined ? rollTotal(ref, facts, step) : rollPool(ref, facts, step);
}

/** What one step gives: its own results, and its damage. */
function takeStep(ref: Referee, { combat, at, views: [a, b], targets }: Taking): Rolled {
  const step = combat.steps[at] as RollStep;
  const facts = [new Facts(a, b, combat), new Facts(b, a, combat)] as const;
  const acts = both((side) => takesPart(step, facts[side]));
  if (!acts.includes(true)) return UNROLLED;
  ref.cite(step.rule);
  const { damage, pairs } = step;
  if (damage !== undefined)
    return {
      ...UNROLLED,
      damage: both((side) => (acts[side] ? damageBy(ref, facts[side], damage, targets[1 - side]!) : 0)),
    };
  const names = resultsOf(step);
  const rolled = pairs
    ? rollPairs(ref, facts[0], step)
    : both((side) => (acts[side] ? ref.call(rollOwn, { combat, at, views: side === 0 ? [a, b] : [b, a] }) : []));
  const named = (side: 0 | 1) =>
    rolled[side].flatMap((value, index) => (value === undefined ? [] : [[names[index]!, value] as const]));
  return { ...UNROLLED, results: both((side) => Object.fromEntries(named(side))) };
}

function picked<Item>(from: Readonly<Record<string, Item>>, isWanted: (name: string) => boolean): Record<string, Item> {
  const some: Record<string, Item> = {};
  for (const name in from) if (isWanted(name)) some[name] = from[name]!;
  return some;
}

/** Each step is given no more of the sides than it reads, so odds work it out once for many states. */
export function rollStretch(ref: Referee, stretch: Stretch): Rolled {
  const { combat, from, to, targets } = stretch;
  const before = to > from + 1 ? ref.call(rollStretch, { ...stretch, to: to - 1 }) : UNROLLED;
  const [now, later] = [combat.readBy(combat.steps[to - 1]!), combat.readFrom(to, stretch.isLast)];
  const views = both((side) => {
    const view = stretch.views[side];
    return { ...view, figures: picked({ ...view.figures, ...before.results[side] }, (name) => now.includes(name)) };
  });
  const { results, damage } = ref.call(takeStep, { combat, at: to - 1, views, targets });
  return {
    results: both((side) => picked({ ...before.results[side], ...results[side] }, (name) => later.has(name))),
    damage,
  };
}
