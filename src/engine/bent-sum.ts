import { describeEffect } from '../dice/describe.ts';
import { type DiceExpression, type Handful } from '../dice/expression.ts';
import { followDie, multipliedBy, multipliers, settled, withExtras } from '../dice/pool.ts';
import {
  type Effect,
  forAddedDice,
  needsNoRoll,
  netModifier,
  readFace,
  readings,
  type Stage,
  sumOf,
} from '../dice/stage.ts';
import { InputError } from './errors.ts';
import type { Referee, Sum } from './referee.ts';
import { type Changes, citeEffects, ON_FACES } from './trait-use.ts';

// Dice that are added up are read as a stage of a pool is, so an effect means the same on both. Each point is a success.

/** Dice that are added up and held against a number, such as a morale check. With `under`, that or less passes. */
export interface Test extends Sum {
  readonly target: number;
}

const stageOf = (effects: readonly Effect[], target = 0, under = false): Stage => ({
  name: 'total',
  rule: '',
  sides: 0,
  target,
  under,
  effects,
});

/** One die among several has faces, but neither succeeds nor fails. */
const withoutResults = (effects: readonly Effect[]) =>
  effects.map((effect) => (typeof effect.reroll === 'string' ? { ...effect, reroll: undefined } : effect));

/** A total is always rolled. */
const needsATest = ({ reroll, automatic }: Effect) => typeof reroll === 'string' || automatic === 'all';
const stageOfTotal = (effects: readonly Effect[]) =>
  stageOf(withoutResults(effects).map((each) => (each.automatic === 'all' ? { ...each, automatic: 0 } : each)));

/** The handfuls that are thrown, with what each of their faces means. */
function handfulsOf({ handfuls }: DiceExpression, stage: Stage) {
  const times = stage.effects.reduce((product, { diceTimes = 1 }) => product * diceTimes, 1);
  const thrown = handfuls
    .map((handful) => ({ ...handful, count: handful.count * times }))
    .map((handful, index) => (index === 0 ? { ...handful, count: withExtras(handful.count, stage) } : handful))
    .filter(({ count }) => count > 0);
  return { handfuls: thrown, faces: thrown.map(({ sides }) => readings(forAddedDice({ ...stage, sides }))) };
}

interface Throw {
  readonly sum: Sum;
  readonly handfuls: readonly Handful[];
  readonly stage: Stage;
}

function oneDie(ref: Referee, { sum, handfuls, stage }: Throw): number {
  const die = { ...sum, dice: { handfuls, plus: 0 } };
  const faces = followDie(stage, (again) => ref.total(again ? { ...die, label: `again for ${sum.name}` } : die));
  return faces.reduce((total, face) => total + face, 0);
}

// The earlier dice are a sub-rule, so that odds merge equal totals as they go.
function dieByDie(ref: Referee, { handfuls, ...rest }: Throw): number {
  const last = handfuls.at(-1);
  if (!last) return 0;
  const earlier = [...handfuls.slice(0, -1), ...(last.count > 1 ? [{ ...last, count: last.count - 1 }] : [])];
  return (
    ref.call(dieByDie, { ...rest, handfuls: earlier }) +
    ref.call(oneDie, { ...rest, handfuls: [{ ...last, count: 1 }] })
  );
}

/** What the dice show, before any modifier. */
function natural(ref: Referee, sum: Sum, stage: Stage): number {
  const { handfuls, faces } = handfulsOf(sum.dice, stage);
  if (!stage.effects.some(({ reroll, explode, explodeOnce }) => reroll?.length || explode?.length || explodeOnce))
    return ref.total({ ...sum, dice: { handfuls, plus: sum.dice.plus } }) - sum.dice.plus;
  if (faces.some((die) => die.every(({ explodes }) => explodes)))
    throw new InputError(`every face of the ${sum.name} roll of ${sum.by.name} explodes, so it would never end`);
  return ref.call(dieByDie, { sum, handfuls, stage });
}

// What a total, and a test, have no use for.
const NOT_IN_A_TOTAL: Changes = ['fails', 'succeeds', 'outright', 'on', 'rerollOne'];
const NOT_IN_A_TEST: Changes = ['outright', 'on', 'rerollOne', 'ignore', 'multiply', 'atLeast', 'atMost'];

function tell(ref: Referee, { by, name, dice }: Sum, effects: readonly Effect[], idle: Changes): void {
  citeEffects(ref, by, name, effects, dice.handfuls.length > 0 ? idle : [...idle, ...ON_FACES, 'dice', 'diceTimes']);
  for (const effect of effects) {
    const words = describeEffect(effect, effects);
    if (words) ref.note(effect.rule, () => `${by.name}, ${name}: ${words}`);
  }
}

const withRulings = (ref: Referee, { dice }: Sum, effects: readonly Effect[]) =>
  dice.handfuls.length > 0 ? [...effects, ...ref.rulings()] : effects;

const pointsOf = (shown: number, stage: Stage) => settled(Math.max(0, shown + netModifier(stage)), stage);

/** A total, such as damage, as these effects bend it. Each point counts as a success, and it is never below 0. */
export function bentTotal(ref: Referee, sum: Sum, effects: readonly Effect[]): number {
  if (effects.length === 0) return Math.max(0, ref.total(sum));
  tell(ref, sum, effects.filter(needsATest), ['reroll', 'automatic']);
  tell(
    ref,
    sum,
    effects.filter((effect) => !needsATest(effect)),
    NOT_IN_A_TOTAL,
  );
  const stage = stageOfTotal(withRulings(ref, sum, effects));
  let total = pointsOf(natural(ref, sum, stage) + sum.dice.plus, stage);
  for (const { multiply, source, rule } of multipliers(stage)) {
    if (total > 0) total = ref.total({ by: sum.by, name: source, rule, dice: multipliedBy(total, multiply) });
  }
  for (const { atMost = Infinity } of effects) total = Math.min(total, atMost);
  for (const { atLeast = 0 } of effects) total = Math.max(total, atLeast);
  return total;
}

/** How a test went: what its dice showed, and what they counted as. One that is passed with no roll has neither. */
export interface Tested {
  readonly passed: boolean;
  readonly shown?: number;
  readonly total?: number;
}

/** Takes a test. `fails` and `succeeds` name what all the dice together show. */
export function takeTest(ref: Referee, { target, ...sum }: Test, effects: readonly Effect[]): Tested {
  tell(ref, sum, effects, NOT_IN_A_TEST);
  if (needsNoRoll({ effects }) || sumOf({ effects }, 'automatic') > 0) return { passed: true };
  const [{ under, dice }, all] = [sum, withRulings(ref, sum, effects)];
  const needed = target + (under ? 1 : -1) * netModifier({ effects: all });
  const worded = all.length > effects.length ? undefined : sum.needs;
  const asked = { ...sum, needs: worded ?? `${needed} or ${under ? 'less' : 'more'}` };
  // The whole check is one die, whose face is what the dice show. Faces that are re-rolled have been, die by die.
  const results = all.map((effect) => (typeof effect.reroll === 'object' ? { ...effect, reroll: undefined } : effect));
  const whole = stageOf(results, target - dice.plus, under);
  const attempt = () => natural(ref, asked, stageOf(withoutResults(effects)));
  const first = attempt();
  const shown = readFace(whole, first).reroll ? attempt() : first;
  return { passed: readFace(whole, shown).success, shown, total: shown + dice.plus + target - needed };
}

/** Whether a test is passed. */
export const passes = (ref: Referee, test: Test, effects: readonly Effect[]): boolean =>
  takeTest(ref, test, effects).passed;
