import { type Duel, type Result, RESULTS } from '../evaluation/results.ts';
import { WEIGHTS } from '../weights.ts';
import type { Attack } from './attacks.ts';
import { type Block, hurt, modelsOf, shareOf } from './blocks.ts';
import type { Sketch } from './sketch.ts';

/** The sixteenths of a normal curve, and its quarters. */
const LUCK = [0.08, 0.24, 0.4, 0.58, 0.78, 1.01, 1.32, 1.86].flatMap((each) => [-each, each]).sort((a, b) => a - b);
const ROUGH_LUCK = [-1.27, -0.32, 0.32, 1.27];
/** A few trials never show that one unit is more than so far ahead of another. */
const MOST_LEAD = 0.6;

/** A block that loses more than this share of itself in one combat is gone. */
const ROUT = 0.7;

/** How far the dice move a lead between two lone models; and what striking first adds, for each block in a large combat. */
const [SWING, FIRST_STRIKE] = [0.85, 0.012];

const luckAmong = (models: number) => SWING / Math.sqrt(models);

/**
 * Lanchester's square law: the share of itself that the winner keeps, by its lead, which is the difference between the
 * two forces over their sum. It has the lead's sign.
 */
function keptWith(lead: number): number {
  const size = Math.min(1, Math.abs(lead));
  return (Math.sign(lead) * 2 * Math.sqrt(size)) / (1 + size);
}

/** What a duel shows of a fight to the end. */
interface Reading {
  /** The lead at which the law agrees with it. */
  readonly lead: number;
  /** The share of itself that its loser loses, and the fitness that its winner does. */
  readonly loss: number;
  readonly strain: number;
}

const known = new WeakMap<Duel, Reading>();

function readingOf(duel: Duel, models: number): Reading {
  const mean = (figure: (result: Result) => number) =>
    duel.results.reduce((sum, each) => sum + figure(each), 0) / RESULTS;
  const [loss, margin] = [mean(({ harm, cost }) => Math.max(harm, cost)), mean(({ harm, cost }) => harm - cost)];
  let lead = 0;
  for (let step = MOST_LEAD / 2; step > 0.002 && loss > 0; step /= 2) {
    const kept = LUCK.reduce((sum, luck) => sum + keptWith(lead + luck * luckAmong(models)), 0);
    lead += kept / RESULTS < margin / loss ? step : -step;
  }
  const reading = { lead, loss, strain: mean(({ harm, cost, shock, strain }) => (harm > cost ? strain : shock)) };
  known.set(duel, reading);
  return reading;
}

/** The fight that would be fought as the turn ends, across some gap. */
function pendingAt({ can }: Block, gap: number): Attack | undefined {
  for (const attack of can.blows) if (attack.pending && gap <= attack.reach - attack.moves + 0.1) return attack;
  return undefined;
}

/** A fight that waits for the end of the turn. Each block's force in it comes from its duels with the enemies there. */
export class Combat {
  readonly #sketch: Sketch;
  readonly #blocks: readonly Block[];
  /** For each block, the share of itself that it stands to lose. */
  readonly #stakes: number[] = [];
  readonly #lead: number;
  readonly #luck: number;
  readonly #strain: number;

  /** `first` is the sign of the side that strikes first, or 0. With a `gap`, all are taken to be that far apart. */
  constructor(sketch: Sketch, blocks: readonly Block[], first: number, gap?: number) {
    this.#sketch = sketch;
    this.#blocks = blocks;
    let [ours, theirs, models, strain] = [0, 0, 0, 0];
    for (const block of blocks) {
      let [lead, loss, own, foes, nearest] = [0, 0, 0, 0, Infinity];
      for (const foe of blocks) {
        if (foe.sign === block.sign) continue;
        const apart = gap ?? sketch.gap(block, foe);
        const duel = duelOf(block, foe, apart);
        // Each duel is only a few trials, so the one that the other side begins counts for something too.
        const share = 0.5 + (first * block.sign) / 6;
        lead += share * duel.lead - (1 - share) * duelOf(foe, block, apart).lead;
        nearest = Math.min(nearest, apart);
        loss += duel.loss;
        own += duel.strain;
        foes++;
      }
      const away = nearest / Math.max(1, block.can.range);
      // Guns do best if they fire first, and a block with none must close before it can do anything.
      const placed =
        block.can.shots.length > 0 ? 1 + 0.15 * Number(block.sign === first) : Math.max(0.4, 1 - 0.6 * away);
      const force = Math.sqrt((foes + lead) / (foes - lead)) * block.strength * (0.55 + 0.45 * block.obeys) * placed;
      if (block.sign > 0) ours += force;
      else theirs += force;
      models += modelsOf(block);
      strain += own / foes;
      // The nearer the edge of a combat it is, the more of it gets away.
      this.#stakes.push((loss / foes) * Math.max(0.4, 0.9 - 0.45 * away));
    }
    this.#lead = (ours - theirs) / (ours + theirs) + FIRST_STRIKE * first * (blocks.length - 3) - WEIGHTS.wary;
    this.#luck = luckAmong(models);
    // All who are in a combat are shaken by the whole of it.
    this.#strain = strain + 0.02 * blocks.length;
  }

  /** The share of itself that a block loses, where its side keeps so much. A narrow loser gets away with some. */
  #lossOf(place: number, kept: number): number {
    return Math.min(1, this.#stakes[place]! * (kept > 0 ? 1 - kept : 0.6 - 0.7 * kept));
  }

  #shockOf(kept: number): number {
    return Math.min(1, this.#strain * (kept > 0 ? 0.7 : 2));
  }

  #pointsWith(luck: number, judge?: Block): number {
    const kept = keptWith(this.#lead + luck * this.#luck);
    let points = 0;
    for (let place = 0; place < this.#blocks.length; place++) {
      const block = this.#blocks[place]!;
      const [loss, shock] = [this.#lossOf(place, block.sign * kept), this.#shockOf(block.sign * kept)];
      const shaken = (WEIGHTS.shaken + WEIGHTS.unruly) * shock * block.obeys * block.strength * (1 - loss);
      const price = this.#sketch.priceOf(block);
      const care = block.sign === judge?.sign ? judge.care : 1;
      points -=
        care * block.sign * ((loss * shareOf(block) + shaken) * price + loss * loss * this.#sketch.stakes.bounty);
    }
    return points;
  }

  /** The mean of the points that the side that is thinking gains, as some block sees them. */
  mean(judge?: Block, lucks = ROUGH_LUCK): number {
    let sum = 0;
    for (const luck of lucks) sum += this.#pointsWith(luck, judge);
    return sum / lucks.length;
  }

  /** Fights it, and gives how many points better than the mean that was. A loser that lives is driven out of range. */
  fight(roll: number): number {
    const [sketch, luck] = [this.#sketch, LUCK[roll]!];
    const [kept, fortune] = [
      keptWith(this.#lead + luck * this.#luck),
      this.#pointsWith(luck) - this.mean(undefined, LUCK),
    ];
    const winner = this.#blocks.find(({ sign }) => sign * kept >= 0)!;
    for (const [place, block] of this.#blocks.entries()) {
      const [loss, shock] = [this.#lossOf(place, block.sign * kept), this.#shockOf(block.sign * kept)];
      hurt(block, loss > ROUT ? block.strength : block.strength * loss, 0.8 * shock, 1 - shock);
      block.holds = true;
      if (block.sign !== winner.sign && block.strength > 0)
        sketch.move(block, sketch.towards(block, winner.at, sketch.gap(block, winner) - block.can.range - 1));
    }
    return fortune;
  }
}

const EVEN: Reading = { lead: 0, loss: 1, strain: 0 };

function duelOf(a: Block, b: Block, gap: number): Reading {
  const duel = pendingAt(a, Math.min(gap, a.can.range))?.duels[b.unit];
  return duel ? (known.get(duel) ?? readingOf(duel, a.size + b.size)) : EVEN;
}

const meet = (sketch: Sketch, a: Block, b: Block) =>
  a.sign !== b.sign && b.strength > 0 && sketch.gap(a, b) <= a.can.range + 0.1;

export const isInRange = (sketch: Sketch, block: Block): boolean =>
  block.can.range >= 0 && sketch.enemiesOf(block).some((enemy) => meet(sketch, block, enemy));

/** The blocks that are linked by being in range of enemies, with one left out. */
export function groupsIn(sketch: Sketch, but?: Block): Block[][] {
  const groups: Block[][] = [];
  for (const start of sketch.ours) {
    if (start.unit === but?.unit || start.strength <= 0 || start.can.range < 0) continue;
    if (groups.some((group) => group.includes(start))) continue;
    const group = [start];
    for (const block of group)
      for (const enemy of sketch.enemiesOf(block))
        if (enemy.unit !== but?.unit && meet(sketch, block, enemy) && !group.includes(enemy)) group.push(enemy);
    if (group.length > 1) groups.push(group);
  }
  return groups;
}

/** The sign of the side that began a group's combat, or else the one that is given. */
export function starterOf(group: readonly Block[], otherwise = 0): number {
  let [sign, soonest] = [otherwise, Infinity];
  for (const { started, sign: own } of group) {
    if (started === soonest && own !== sign) sign = 0;
    else if (started > 0 && started < soonest) [sign, soonest] = [own, started];
  }
  return sign;
}

/** What a block's side gains by its being where it is, given the groups that there are without it. */
export function gainByJoining(sketch: Sketch, block: Block, groups: readonly Block[][]): number {
  const joined = [block];
  let before = 0;
  for (const enemy of sketch.enemiesOf(block)) {
    if (!meet(sketch, block, enemy) || joined.includes(enemy)) continue;
    const group = groups.find((each) => each.some(({ unit }) => unit === enemy.unit));
    joined.push(...(group ?? [enemy]));
    if (group) before += new Combat(sketch, group, starterOf(group)).mean(block);
  }
  return joined.length > 1
    ? block.sign * (new Combat(sketch, joined, starterOf(joined, block.sign)).mean(block) - before)
    : 0;
}

/** What one block would gain by closing with another, which would draw in the friends that are beside it. */
export function gainByClosing(sketch: Sketch, a: Block, b: Block, { reach, moves }: Attack): number {
  const beside = sketch
    .enemiesOf(a)
    .filter(
      (each) => each.unit !== b.unit && each.strength > 0 && sketch.gap(each, b) + reach - moves < a.can.range - 1,
    );
  return a.sign * new Combat(sketch, [a, b, ...beside], a.sign, reach - moves).mean(a);
}
