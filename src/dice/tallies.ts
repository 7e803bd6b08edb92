import { Budget } from './budget.ts';
import { multiplied } from './chances.ts';
import { always, type Distribution, NEGLIGIBLE, repeat } from './distribution.ts';
import { sizeOf } from './joint.ts';
import { closeStage, type DicePool, enter, type Progress, type Tally, tallyOf, type Watch } from './pool.ts';
import { SPAN, StageDice } from './stage-dice.ts';
import { NO_DICE } from './stage.ts';

/** To carry one tally through a stage, and keep it. */
const TALLY_WORK = 30;

const pack = (plain: number, outright: number, watched: number) => plain + SPAN * (outright + SPAN * watched);
const plainOf = (packed: number) => packed % SPAN;
const outrightOf = (packed: number) => Math.floor(packed / SPAN) % SPAN;
const watchedOf = (packed: number) => Math.floor(packed / (SPAN * SPAN));

/** The chance of each three counts, packed. */
type Counts = Map<number, number>;

function credit(all: Counts, key: number, chance: number, budget: Budget): void {
  if (chance >= NEGLIGIBLE) all.set(key, (all.get(key) ?? 0) + chance);
  else if (chance > 0) budget.trimmed = true;
}

function multiplyAll(closed: Counts, worth: Distribution, budget: Budget): Counts {
  if (worth.from === 1 && worth.chances.length === 1) return closed;
  const product: Counts = new Map();
  for (const [counts, chance] of closed) {
    const plain = repeat(worth, plainOf(counts), budget);
    const outright = repeat(worth, outrightOf(counts), budget);
    budget.spend(plain.chances.length * outright.chances.length * 6);
    // Counts this large would spill into their neighbours, so the question goes to the sampler.
    if (Math.max(plain.from + plain.chances.length, outright.from + outright.chances.length) >= SPAN) budget.giveUp();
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
    const closed: Counts = new Map();
    for (const [point, chance] of points.sort(([a], [b]) => a.fresh - b.fresh)) {
      const thrown = dice.throw(point);
      budget.spend(6 * sizeOf(thrown));
      for (const [others, { from: fewest, chances }] of thrown) {
        const [outright, watched] = [point.outright + (others % SPAN), point.watched + Math.floor(others / SPAN)];
        chances.forEach((each, more) => {
          const plain = point.plain + fewest + more;
          const left = closeStage(
            { stage: index, fresh: 0, again: 0, bonusDice: NO_DICE, plain, outright, watched },
            stage,
            watch,
          );
          if (left.plain >= SPAN) budget.giveUp();
          credit(closed, pack(left.plain, left.outright, left.watched), chance * each, budget);
        });
      }
    }
    const worth = multiplyAll(closed, multiplied(stage, always(1), budget), budget);
    budget.spend(TALLY_WORK * worth.size);
    points = Array.from(worth, ([counts, chance]) => [
      enter(pool, index + 1, plainOf(counts), outrightOf(counts), watchedOf(counts)),
      chance,
    ]);
  }
  const tallies: Counts = new Map();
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
