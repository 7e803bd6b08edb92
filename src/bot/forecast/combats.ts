import { type Result, RESULTS } from '../evaluation/results.ts';
import { WEIGHTS } from '../weights.ts';
import type { Attack } from './attacks.ts';
import { type Block, hurt, modelsOf, shareOf } from './blocks.ts';
import type { Sketch } from './sketch.ts';

const ROLLS = [...Array(RESULTS).keys()];
/** Enough of them to choose by. */
const FEW_ROLLS = [2, 6, 9, 13];
/** The milliseconds of work in one roll of one pairing. */
const ROLL_WORK = 0.00002;

/** A block in a combat, with what the latest roll costs it. */
interface Fighter {
  readonly block: Block;
  /** How hard it fights, against when it was fresh. */
  readonly force: number;
  readonly price: number;
  /** Its share of its side's models in the combat. */
  exposure: number;
  loss: number;
  shock: number;
  fails: number;
}

/** The results of one fighter's duel with another, and how much they count for in a combat. */
interface Pairing {
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly results: readonly Result[];
  readonly weight: number;
}

function suffer(fighter: Fighter, force: number, loss: number, shock: number, obeys: number): void {
  fighter.loss += loss * force * fighter.exposure;
  // All who are in a combat are shaken by the whole of it.
  fighter.shock += shock * force;
  fighter.fails += (1 - obeys) * force;
}

/** The fight that would be fought as the turn ends, across some gap. */
function pendingAt({ can }: Block, gap: number): Attack | undefined {
  for (const attack of can.blows) if (attack.pending && gap <= attack.reach - attack.moves + 0.1) return attack;
  return undefined;
}

/**
 * A fight that waits for the end of the turn. Each block does what it did in a duel with each enemy there, as far as its
 * strength allows, and its blows are shared among the enemy's models.
 */
export class Combat {
  readonly #sketch: Sketch;
  readonly #fighters: readonly Fighter[];
  readonly #pairings: Pairing[] = [];

  /** `first` is the sign of the side that strikes first, or 0. With a `gap`, all are taken to be that far apart. */
  constructor(sketch: Sketch, blocks: readonly Block[], first: number, gap?: number) {
    this.#sketch = sketch;
    const apart = (a: Block, b: Block) => Math.min(a.can.range, gap ?? sketch.gap(a, b));
    let [ours, theirs] = [0, 0];
    this.#fighters = blocks.map((block) => {
      let nearest = Infinity;
      for (const foe of blocks) if (foe.sign !== block.sign) nearest = Math.min(nearest, apart(block, foe));
      const share = 1 - (WEIGHTS.outlying * Math.max(0, nearest)) / Math.max(1, block.can.range);
      const force =
        (block.size > 1 ? block.strength : 1) * block.obeys * share * (1 + sketch.terms.weights.tactics * block.sign);
      const models = Math.max(1, modelsOf(block)) * share;
      if (block.sign > 0) ours += models;
      else theirs += models;
      return { block, force, price: sketch.priceOf(block), exposure: models, loss: 0, shock: 0, fails: 0 };
    });
    for (const attacker of this.#fighters) {
      attacker.exposure /= attacker.block.sign > 0 ? ours : theirs;
      for (const target of this.#fighters) {
        const [a, b] = [attacker.block, target.block];
        const duel = a.sign !== b.sign && pendingAt(a, apart(a, b))?.duels[b.unit];
        // Each duel is only a few trials, so the one that the other side begins counts for something too.
        if (duel) this.#pairings.push({ attacker, target, results: duel.results, weight: 0.5 + (first * a.sign) / 6 });
      }
    }
  }

  /** Sets each fighter's losses for one roll, and gives the sign of the side that keeps more of itself. */
  #roll(roll: number): number {
    for (const fighter of this.#fighters) fighter.loss = fighter.shock = fighter.fails = 0;
    for (const { attacker, target, results, weight } of this.#pairings) {
      const { harm, cost, shock, strain, obey } = results[attacker.block.sign > 0 ? roll : RESULTS - 1 - roll]!;
      suffer(target, weight * attacker.force, harm, shock, obey[1]);
      suffer(attacker, weight * target.force, cost, strain, obey[0]);
    }
    const ours = this.#shareLost(1);
    const theirs = this.#shareLost(-1);
    // It is over once either side has nobody left.
    const length = 1 / Math.max(1, ours, theirs);
    for (const fighter of this.#fighters) {
      const { strength, size } = fighter.block;
      fighter.loss *= length;
      // Less than half of its last model is none.
      if (strength - fighter.loss < Math.min(strength, 1 / size) / 2) fighter.loss = strength;
    }
    return ours <= theirs ? 1 : -1;
  }

  #shareLost(sign: number): number {
    let lost = 0;
    let whole = 0;
    for (const { block, loss } of this.#fighters) {
      if (block.sign !== sign) continue;
      lost += loss;
      whole += block.strength;
    }
    return lost / whole;
  }

  #points(judge?: Block): number {
    let points = 0;
    for (const { block, price, loss, shock, fails } of this.#fighters) {
      const left = {
        strength: block.strength - loss,
        fitness: Math.max(0, block.fitness - shock),
        obeys: block.obeys * Math.max(0, 1 - fails),
      };
      const bounty = left.strength > 0 ? 0 : WEIGHTS.finishing * this.#sketch.stakes.bounty;
      const care = block.sign === judge?.sign ? judge.care : 1;
      points -= care * block.sign * ((shareOf(block) - shareOf(left)) * price + bounty);
    }
    return points;
  }

  /** The mean of the points that the side that is thinking gains, as some block sees them. */
  mean(judge?: Block, rolls = FEW_ROLLS): number {
    this.#sketch.terms.spend(ROLL_WORK * rolls.length * this.#pairings.length);
    let sum = 0;
    for (const roll of rolls) {
      this.#roll(roll);
      sum += this.#points(judge);
    }
    return sum / rolls.length;
  }

  /** Fights it, and gives how many points better than the mean that was. A loser that lives is driven out of range. */
  fight(roll: number): number {
    const [sketch, mean, won] = [this.#sketch, this.mean(undefined, ROLLS), this.#roll(roll)];
    const [points, winner] = [this.#points(), this.#fighters.find(({ block }) => block.sign === won)!.block];
    for (const { block, loss, shock, fails } of this.#fighters) {
      hurt(block, loss, shock, Math.max(0, 1 - fails));
      block.holds = true;
      if (block.sign !== won && block.strength > 0)
        sketch.move(block, sketch.towards(block, winner.at, sketch.gap(block, winner) - block.can.range - 1));
    }
    return points - mean;
  }
}
