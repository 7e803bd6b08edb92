import { Budget } from './budget.ts';
import { multiplied, totalChances } from './chances.ts';
import { always, type Distribution, NEGLIGIBLE, repeat } from './distribution.ts';
import type { DiceExpression } from './expression.ts';
import {
  closeStage,
  type DicePool,
  enter,
  plainWorth,
  type Progress,
  type Tally,
  tallyOf,
  type Watch,
} from './pool.ts';
import { type Faces, finalFaces, forAddedDice, NO_DICE, readings, type Stage } from './stage.ts';

// Three counts packed into one number, so that adding the numbers adds the counts.
const SPAN = 0x2_0000;
const pack = (plain: number, outright: number, watched: number) => plain + SPAN * (outright + SPAN * watched);
const plainOf = (packed: number) => packed % SPAN;
const outrightOf = (packed: number) => Math.floor(packed / SPAN) % SPAN;
const watchedOf = (packed: number) => Math.floor(packed / (SPAN * SPAN));

type Joint = Map<number, number>;

function credit(joint: Joint, key: number, chance: number, budget: Budget): void {
  if (chance >= NEGLIGIBLE) joint.set(key, (joint.get(key) ?? 0) + chance);
  else if (chance > 0) budget.trimmed = true;
}

function addJoint(a: Joint, b: Joint, budget: Budget): Joint {
  budget.spend(a.size * b.size * 4);
  const sum: Joint = new Map();
  for (const [left, p] of a) for (const [right, q] of b) credit(sum, left + right, p * q, budget);
  return sum;
}

/** Adds a roll's total to the plain successes of some counts. */
function creditRolled(joint: Joint, counts: number, rolled: DiceExpression, chance: number, budget: Budget): void {
  if (rolled.handfuls.length === 0) return credit(joint, counts + rolled.plus, chance, budget);
  const { from, chances } = totalChances(rolled, budget);
  chances.forEach((each, index) => credit(joint, counts + from + index, chance * each, budget));
}

/** The joint counts of any number of dice at one stage. */
class StageDice {
  readonly #fresh: Joint = new Map();
  readonly #again: Joint;
  readonly #sums: Joint[] = [new Map([[0, 1]])];
  readonly #budget: Budget;
  /** The dice that these add. */
  readonly #added: StageDice;

  constructor(stage: Stage, watching: Faces | undefined, budget: Budget) {
    this.#budget = budget;
    const read = readings(stage);
    const part = (chances: readonly number[], explodes: boolean) => {
      const joint: Joint = new Map();
      read.forEach((reading, index) => {
        const counts = pack(0, reading.outright, Number(watching?.includes(index + 1) ?? false));
        if (reading.explodes === explodes) creditRolled(joint, counts, plainWorth(reading), chances[index]!, budget);
      });
      return joint;
    };
    const [standing, even] = [finalFaces(read), read.map(() => 1 / read.length)];
    const added = forAddedDice(stage);
    this.#added = added === stage ? this : new StageDice(added, watching, budget);
    const withAdded = (chances: readonly number[]) => {
      const joint = part(chances, false);
      for (const [counts, chance] of addJoint(part(chances, true), this.#added.#fresh, budget))
        credit(joint, counts, chance, budget);
      return joint;
    };
    if (added !== stage) this.#fresh = withAdded(standing);
    else {
      const explodes = part(standing, true);
      for (let term = part(standing, false); term.size > 0; term = addJoint(term, explodes, budget))
        for (const [counts, chance] of term) credit(this.#fresh, counts, chance, budget);
    }
    this.#again = withAdded(even);
  }

  throw({ fresh, again, bonusDice, throws = 0 }: Progress): Joint {
    const [freshDice, againDice] = [throws > 0 ? this.#added : this, throws > 1 ? this.#added : this];
    const sums = freshDice.#sums;
    while (sums.length <= fresh) sums.push(addJoint(sums.at(-1)!, freshDice.#fresh, this.#budget));
    let sum = sums[fresh]!;
    for (let die = 0; die < again; die++) sum = addJoint(sum, againDice.#again, this.#budget);
    if (bonusDice.length === 0) return sum;
    const earned: Joint = new Map();
    creditRolled(earned, 0, { handfuls: bonusDice, plus: 0 }, 1, this.#budget);
    return addJoint(sum, earned, this.#budget);
  }
}

function multiplyAll(closed: Joint, worth: Distribution, budget: Budget): Joint {
  if (worth.from === 1 && worth.chances.length === 1) return closed;
  const product: Joint = new Map();
  for (const [counts, chance] of closed) {
    const plain = repeat(worth, plainOf(counts), budget);
    const outright = repeat(worth, outrightOf(counts), budget);
    budget.spend(plain.chances.length * outright.chances.length * 4);
    // Counts this large would spill into their neighbours, so the question goes to the sampler.
    if (Math.max(plain.from + plain.chances.length, outright.from + outright.chances.length) >= SPAN)
      budget.spend(Number.MAX_VALUE);
    plain.chances.forEach((p, i) =>
      outright.chances.forEach((q, j) => {
        credit(product, pack(plain.from + i, outright.from + j, watchedOf(counts)), chance * p * q, budget);
      }),
    );
  }
  return product;
}

/** The chance of each tally, worked stage by stage from any point in the rolling. */
export function tallyChances(
  pool: DicePool,
  watch: Watch | undefined,
  budget: Budget,
  from?: Progress,
): [Tally, number][] {
  let points: [Progress, number][] = [[from ?? enter(pool, 0, pool.dice, 0, 0), 1]];
  for (let index = from?.stage ?? 0; index < pool.stages.length; index++) {
    const stage = pool.stages[index]!;
    const dice = new StageDice(stage, index === 0 ? watch?.faces : undefined, budget);
    const closed: Joint = new Map();
    for (const [point, chance] of points) {
      const thrown = dice.throw(point);
      budget.spend(thrown.size * 8);
      for (const [counts, p] of thrown) {
        const plain = point.plain + plainOf(counts);
        const outright = point.outright + outrightOf(counts);
        const watched = point.watched + watchedOf(counts);
        const left = closeStage(
          { stage: index, fresh: 0, again: 0, bonusDice: NO_DICE, plain, outright, watched },
          stage,
          watch,
        );
        credit(closed, pack(left.plain, left.outright, left.watched), chance * p, budget);
      }
    }
    points = Array.from(multiplyAll(closed, multiplied(stage, always(1), budget), budget), ([counts, chance]) => [
      enter(pool, index + 1, plainOf(counts), outrightOf(counts), watchedOf(counts)),
      chance,
    ]);
  }
  const tallies: Joint = new Map();
  for (const [{ plain, outright, watched }, chance] of points)
    credit(tallies, pack(plain, watch?.outright ? outright : 0, watched), chance, budget);
  return Array.from(tallies, ([counts, chance]) => [
    tallyOf(plainOf(counts), outrightOf(counts), watchedOf(counts), watch),
    chance,
  ]);
}

/** The chance that a pool gives no success at all. */
export function chanceOfNone(pool: DicePool): number {
  const tallies = tallyChances(pool, undefined, new Budget());
  return tallies.reduce((sum, [{ successes }, chance]) => sum + (successes === 0 ? chance : 0), 0);
}
