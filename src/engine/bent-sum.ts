import { describeEffect } from '../dice/describe.ts';
import type { Handful } from '../dice/expression.ts';
import { type Effect, needsNoRoll, netModifier, sumOf } from '../dice/stage.ts';
import { InputError } from './errors.ts';
import type { Referee, Sum } from './referee.ts';
import { type Changes, citeEffects, ON_FACES } from './trait-use.ts';

/** Dice that are added up and held against a number, such as a morale check. With `under`, that or less passes. */
export interface Test extends Sum {
  readonly target: number;
}

interface Throw {
  readonly sum: Sum;
  readonly handfuls: readonly Handful[];
  readonly rerolls: readonly number[];
  readonly explodes: readonly number[];
}

function oneDie(ref: Referee, { sum, handfuls, rerolls, explodes }: Throw): number {
  const die = { ...sum, dice: { handfuls, plus: 0 } };
  for (let total = 0; ;) {
    let face = ref.total(die);
    if (rerolls.includes(face)) face = ref.total({ ...die, label: `again for ${sum.name}` });
    total += face;
    if (!explodes.includes(face)) return total;
  }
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
function natural(ref: Referee, sum: Sum, effects: readonly Effect[]): number {
  const extra = sumOf({ effects }, 'dice');
  const handfuls = sum.dice.handfuls
    .map((handful, index) => (index === 0 ? { ...handful, count: handful.count + extra } : handful))
    .filter(({ count }) => count > 0);
  const rerolls = effects.flatMap(({ reroll }) => (typeof reroll === 'object' ? reroll : []));
  const explodes = effects.flatMap(({ explode }) => explode ?? []);
  if (rerolls.length + explodes.length === 0)
    return ref.total({ ...sum, dice: { handfuls, plus: sum.dice.plus } }) - sum.dice.plus;
  if (handfuls.some(({ sides }) => new Set(explodes.filter((face) => face <= sides)).size === sides))
    throw new InputError(`every face of the ${sum.name} roll of ${sum.by.name} explodes, so it would never end`);
  return ref.call(dieByDie, { sum, handfuls, rerolls, explodes });
}

// What a total, and a test, have no use for.
const NOT_IN_A_TOTAL: Changes = ['fails', 'succeeds', 'outright', 'on'];
const NOT_IN_A_TEST: Changes = ['outright', 'on', 'ignore', 'multiply'];

function tell(ref: Referee, { by, name, dice }: Sum, effects: readonly Effect[], idle: Changes): void {
  citeEffects(ref, by, name, effects, dice.handfuls.length > 0 ? idle : [...idle, ...ON_FACES, 'dice']);
  for (const effect of effects) {
    const words = describeEffect(effect);
    if (words) ref.note(effect.rule, () => `${by.name}, ${name}: ${words}`);
  }
}

/** A total, such as damage, as these effects bend it. Each point counts as a success, and it is never below 0. */
export function bentTotal(ref: Referee, sum: Sum, effects: readonly Effect[]): number {
  if (effects.length === 0) return Math.max(0, ref.total(sum));
  const rerollsResult = ({ reroll }: Effect) => typeof reroll === 'string';
  tell(ref, sum, effects.filter(rerollsResult), ['reroll']);
  tell(
    ref,
    sum,
    effects.filter((effect) => !rerollsResult(effect)),
    NOT_IN_A_TOTAL,
  );
  const rulings = sum.dice.handfuls.length > 0 ? ref.rulings() : [];
  const added = sum.dice.plus + netModifier({ effects: [...effects, ...rulings] }) + sumOf({ effects }, 'automatic');
  let total = Math.max(0, natural(ref, sum, effects) + added - sumOf({ effects }, 'ignore'));
  for (const { multiply, source, rule } of effects) {
    if (multiply && total > 0) total *= ref.total({ by: sum.by, name: source, rule, dice: multiply });
  }
  return total;
}

/** Whether a test is passed. `fails` and `succeeds` name what all the dice together show. */
export function passes(ref: Referee, { target, ...sum }: Test, effects: readonly Effect[]): boolean {
  tell(ref, sum, effects, NOT_IN_A_TEST);
  if (needsNoRoll({ effects }) || sumOf({ effects }, 'automatic') > 0) return true;
  const { under } = sum;
  const rulings = sum.dice.handfuls.length > 0 ? ref.rulings() : [];
  const needed = target + (under ? 1 : -1) * netModifier({ effects: [...effects, ...rulings] });
  const worded = rulings.length > 0 ? undefined : sum.needs;
  const asked = { ...sum, needs: worded ?? `${needed} or ${under ? 'less' : 'more'}` };
  const attempt = () => {
    const shown = natural(ref, asked, effects);
    if (effects.some(({ fails }) => fails?.includes(shown))) return false;
    if (effects.some(({ succeeds }) => succeeds?.includes(shown))) return true;
    return under ? shown + sum.dice.plus <= needed : shown + sum.dice.plus >= needed;
  };
  const passed = attempt();
  return effects.some(({ reroll }) => reroll === (passed ? 'successes' : 'failures')) ? attempt() : passed;
}
