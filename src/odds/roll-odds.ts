import type { Budget } from '../dice/budget.ts';
import { diceAreIndependent, diceAtStart, dieChances, totalChances } from '../dice/chances.ts';
import { add, type Distribution, repeat } from '../dice/distribution.ts';
import type { DiceExpression } from '../dice/expression.ts';
import type { Tally, Watch } from '../dice/pool.ts';
import { tallyChances } from '../dice/tallies.ts';
import { type Interner, Memo } from '../engine/interner.ts';
import { checkPool } from '../engine/limits.ts';
import type { Pool } from '../engine/referee.ts';
import type { Chanced, KnownRolls } from './known-rolls.ts';

/** The results that something can have, each with its chance. */
export interface Spread<Value> {
  readonly values: readonly Value[];
  readonly chances: readonly number[];
}

export function spreadOf<Value>(pairs: Iterable<readonly [Value, number]>): Spread<Value> {
  const spread = { values: [] as Value[], chances: [] as number[] };
  for (const [value, chance] of pairs) {
    if (chance <= 0) continue;
    spread.values.push(value);
    spread.chances.push(chance);
  }
  return spread;
}

function spreadFrom({ from, chances }: Distribution, budget: Budget): Spread<number> {
  budget.spend(2 * chances.length);
  if (chances.includes(0)) return spreadOf(chances.map((chance, index) => [from + index, chance] as const));
  return { values: chances.map((_, index) => from + index), chances };
}

function clamped({ values, chances }: Spread<number>, least: number, most: number): Spread<number> {
  const spread = { values: [] as number[], chances: [] as number[] };
  for (let index = 0, place = -1; index < values.length; index++) {
    const counted = Math.max(least, Math.min(most, values[index]!));
    // Values mostly come in order, so one that is clamped joins the last.
    if (place < 0 || spread.values[place] !== counted) place = spread.values.indexOf(counted);
    if (place >= 0) spread.chances[place]! += chances[index]!;
    else spread.chances[(place = spread.values.push(counted) - 1)] = chances[index]!;
  }
  return spread;
}

/** The chances of each roll, worked out once however often it is made. */
export class RollOdds {
  readonly #memo: Memo<unknown>;
  readonly #budget: Budget;
  readonly #known: KnownRolls | undefined;

  constructor(interner: Interner, budget: Budget, known?: KnownRolls) {
    this.#memo = new Memo(interner);
    this.#budget = budget;
    this.#known = known;
  }

  #once<Value>(work: unknown, input: unknown, make: () => Value): Value {
    return this.#memo.get(work, input, make) as Value;
  }

  #ever<Value extends Chanced>(work: unknown, input: unknown, make: () => Value): Value {
    return this.#known ? this.#known.get(work, input, this.#budget, make) : make();
  }

  roll(pool: Pool): Spread<number> {
    const [whole, { tooFew = 0, enough = Infinity }] = [this.#whole(pool), pool];
    return tooFew > 0 || enough < Infinity ? clamped(whole, tooFew, enough) : whole;
  }

  #whole(pool: Pool): Spread<number> {
    const { dice, stages } = pool;
    return this.#once(repeat, [dice, stages], () => {
      if (!diceAreIndependent(pool)) {
        const { values, chances } = this.tally(pool, undefined);
        return { values: values.map(({ successes }) => successes), chances };
      }
      return this.#ever(repeat, [dice, stages], () => this.#summed(pool));
    });
  }

  #summed(pool: Pool): Spread<number> {
    checkPool(pool, pool.by.name);
    const [{ stages }, count, budget] = [pool, diceAtStart(pool), this.#budget];
    const one = () => this.#ever(dieChances, stages, () => dieChances(stages, budget));
    // What is kept for other questions may not be built on the rolls that this one happened to make first.
    if (this.#known) return spreadFrom(repeat(one(), count, budget), budget);
    const sums = this.#once(dieChances, stages, () => new Map([[1, one()]]));
    const [die, oneFewer] = [sums.get(1)!, sums.get(count - 1)];
    // A roll that follows another is asked about with each number of dice in turn.
    const sum = oneFewer && die.chances.length > 2 ? add(oneFewer, die, budget) : repeat(die, count, budget);
    sums.set(count, sum);
    return spreadFrom(sum, budget);
  }

  tally(pool: Pool, watch: Watch | undefined): Spread<Tally> {
    const input = [pool.dice, pool.stages, watch];
    const make = () => {
      checkPool(pool, pool.by.name);
      return spreadOf(tallyChances(pool, watch, this.#budget));
    };
    return this.#once(tallyChances, input, () => this.#ever(tallyChances, input, make));
  }

  total(dice: DiceExpression): Spread<number> {
    return this.#once(totalChances, dice, () => spreadFrom(totalChances(dice, this.#budget), this.#budget));
  }
}
