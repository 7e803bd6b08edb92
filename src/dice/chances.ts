import type { Budget } from './budget.ts';
import { add, always, compound, type Distribution, eitherOf, exploding, mix, repeat } from './distribution.ts';
import { type DiceExpression, facesOf } from './expression.ts';
import { type DicePool, enter, multipliers, plainWorth } from './pool.ts';
import {
  finalFaces,
  forAddedDice,
  needsNoRoll,
  type Reading,
  readings,
  rerollsOne,
  type Stage,
  sumOf,
} from './stage.ts';

export function totalChances({ handfuls, plus }: DiceExpression, budget: Budget): Distribution {
  return handfuls.reduce((sum, handful) => {
    budget.spend(5 * handful.sides);
    const faces = facesOf(handful).map((face) => [always(face), 1 / handful.sides] as const);
    return add(sum, repeat(mix(faces, budget), handful.count, budget), budget);
  }, always(plus));
}

/** What one success at a stage is worth, given what each unit of it is worth afterwards. */
export function multiplied(stage: Stage, worth: Distribution, budget: Budget): Distribution {
  return multipliers(stage).reduceRight(
    (each, { multiply }) => compound(totalChances(multiply, budget), each, budget),
    worth,
  );
}

/** Whether each die can be followed through all the stages by itself, which is far quicker than stage by stage. */
export function diceAreIndependent({ stages }: DicePool): boolean {
  return stages.every(
    (stage, index) =>
      !rerollsOne(stage) &&
      !sumOf(stage, 'ignore') &&
      !sumOf(stage, 'automatic') &&
      (index === 0 || !sumOf(stage, 'dice')),
  );
}

const isWorthTheSame = (a: Reading, b: Reading) =>
  a.plain === b.plain && a.outright === b.outright && a.bonusDice === b.bonusDice;

/** The final successes from one die, for a pool whose dice are independent. */
export function dieChances(stages: readonly Stage[], budget: Budget): Distribution {
  // Worked backwards: what a die is worth if it must roll the next stage, and if it passes it outright.
  let rolling = always(1);
  let passing = always(1);
  for (const stage of stages.toReversed()) {
    const plain = multiplied(stage, rolling, budget);
    const outright = multiplied(stage, passing, budget);
    budget.spend(50 + 30 * stage.sides);
    const first = readings(stage);
    const chances = finalFaces(first);
    const faces = (read: readonly Reading[], explodes: boolean) => {
      const parts: [Distribution, number][] = [];
      let last: Reading | undefined;
      read.forEach((reading, face) => {
        if (reading.explodes !== explodes) return;
        if (last && isWorthTheSame(last, reading)) return void (parts.at(-1)![1] += chances[face]!);
        last = reading;
        const plains =
          reading.bonusDice.length > 0
            ? compound(totalChances(plainWorth(reading), budget), plain, budget)
            : repeat(plain, reading.plain, budget);
        const worth = add(plains, repeat(outright, reading.outright, budget), budget);
        parts.push([worth, chances[face]!]);
      });
      return parts;
    };
    const worthAt = (at: Stage): Distribution => {
      const [read, added] = [at === stage ? first : readings(at), forAddedDice(at)];
      const [stops, explodes] = [mix(faces(read, false), budget), faces(read, true)];
      if (explodes.length === 0) return stops;
      if (added === at) return exploding(stops, mix(explodes, budget), budget);
      return eitherOf(stops, add(mix(explodes, budget), worthAt(added), budget), budget);
    };
    rolling = needsNoRoll(stage) ? plain : worthAt(stage);
    passing = plain;
  }
  return rolling;
}

/** How many dice set out, counting the first stage's extra ones. */
export function diceAtStart(pool: DicePool): number {
  const { fresh, plain } = enter(pool, 0, pool.dice, 0, 0);
  return fresh + plain;
}
