import type { Point } from '../../space/point.ts';
import type { Attack } from './attacks.ts';
import { type Block, copyOf, modelsOf } from './blocks.ts';
import { Dangers } from './dangers.ts';
import { chanceOf, gainOf } from './fights.ts';
import { gainByJoining, type Group, groupsIn } from './groups.ts';
import type { Sketch } from './sketch.ts';

/** What a block does with its whole activation: it goes somewhere, and may then attack. */
export interface Intent {
  readonly unit: number;
  readonly to: Point;
  /** The objective that it is heading for, or -1. */
  readonly site: number;
  readonly attack: Attack | undefined;
  readonly target: number;
  /** The chance that the attack can be made. */
  readonly chance: number;
  /** In points, counting where it ends. */
  readonly gain: number;
}

const FEAR = -2;

/** Finds what one block would gain by each thing that it could do, as the sketch stands. */
export class Intents {
  readonly #sketch: Sketch;
  readonly #block: Block;
  /** For each objective, what a scoring is worth with this block there, against without. */
  readonly #swings: number[] = [];
  readonly #whim: (about: number) => number;
  #site = -1;
  /** The combats that are pending without it. */
  #groups: Group[] | undefined;

  /** `whim` bends the worth of each enemy, by its place, and then of each objective; and the block's `FEAR`. */
  constructor(sketch: Sketch, block: Block, whim: (about: number) => number = () => 1) {
    this.#whim = whim;
    this.#sketch = sketch;
    this.#block = block;
    const { goals, crowd, holders } = sketch.terms;
    const [models, doubt] = [holders[block.unit] ? modelsOf(block) : 0, 0.3 * crowd];
    for (let site = 0; site < goals.length; site++) {
      const lead = sketch.claims(sketch.friendsOf(block), site, block) - sketch.claims(sketch.enemiesOf(block), site);
      const swing = (lead + models) / (Math.abs(lead + models) + doubt) - lead / (Math.abs(lead) + doubt);
      this.#swings.push(
        whim(sketch.blocks.length + site) * swing * goals[site]!.points * (goals[site]!.only === 0 ? 1 : 0.5),
      );
    }
  }

  /** What an objective is worth to the block, with so far still to go. */
  #worth(site: number, away: number, share: number): number {
    const moves = away / this.#block.can.pace;
    const scorings = this.#sketch.stakes.arriving[Math.ceil(moves)] ?? 0;
    return (this.#swings[site]! * scorings * (away > 0 ? 0.85 : 0.85 + 0.15 * share)) / (1 + 0.15 * moves);
  }

  /** What it is worth to end at a point: for the best objective from there, and for any fight that would be pending. */
  placeAt(to: Point): number {
    const [sketch, block] = [this.#sketch, this.#block];
    let best = 0;
    this.#site = -1;
    for (let site = 0; site < this.#swings.length; site++) {
      const away = sketch.away(block, site, to);
      const worth = this.#worth(site, away, away > 0 ? 0 : sketch.shareAt(block, site, to));
      if (worth > best) [best, this.#site] = [worth, site];
    }
    if (block.can.range < 0) return best;
    const there = Object.assign(copyOf(block), { at: to, started: to === block.at ? block.started : 0 });
    this.#groups ??= groupsIn(sketch, block).map((blocks) => ({ blocks }));
    return best + gainByJoining(sketch, there, this.#groups);
  }

  /** Going to a point, and making the best attack from there of those that are `wanted`. `step` is how far it has moved. */
  via(to: Point, step: number, attacks = this.#block.can.shots, only = -1): Intent {
    const [sketch, block, place] = [this.#sketch, this.#block, this.placeAt(to)];
    let [gain, target, chance] = [only < 0 ? 0 : -Infinity, -1, 0];
    let attack: Attack | undefined;
    for (const enemy of attacks.length > 0 ? sketch.enemiesOf(block) : []) {
      if (enemy.strength <= 0 || (only >= 0 && enemy.unit !== only)) continue;
      const gap = sketch.gap(block, enemy, to);
      for (const each of attacks) {
        if (step > each.moves + 0.1 || gap > each.reach - each.moves + 0.1 || (each.ranged && sketch.isEngaged(enemy)))
          continue;
        // Sight is costly, so it is asked for last.
        const points = gainOf(sketch, block, enemy, each) * this.#whim(enemy.unit);
        const open = points > gain ? chanceOf(sketch, block, enemy, each, gap, step > 0) : 0;
        if (points > gain && open * points > gain)
          [gain, attack, target, chance] = [open * points, each, enemy.unit, open];
      }
    }
    return { unit: block.unit, to, site: this.#site, attack, target, chance, gain: place + (attack ? gain : 0) };
  }

  /** Closing with an enemy, by the best attack that reaches it. */
  against(enemy: Block): Intent | undefined {
    const [sketch, block] = [this.#sketch, this.#block];
    const gap = sketch.gap(block, enemy);
    let best: Intent | undefined;
    for (const attack of block.can.blows) {
      // A pending attack gains only by where it ends.
      const isTried = attack.pending && best?.attack?.pending && best.attack.moves === attack.moves;
      if (gap > attack.reach + 0.1 || isTried) continue;
      const to = gap > 0.1 ? sketch.towards(block, enemy.at, Math.min(gap, attack.moves)) : block.at;
      const chance = chanceOf(sketch, block, enemy, attack, gap, false);
      if (chance === 0) continue;
      const gain =
        this.placeAt(to) +
        (attack.pending ? 0 : chance * gainOf(sketch, block, enemy, attack) * this.#whim(enemy.unit));
      if (!best || gain > best.gain)
        best = { unit: block.unit, to, site: this.#site, attack, target: enemy.unit, chance, gain };
    }
    return best;
  }

  /** What a player would do who looks no further than this activation, and perhaps the enemy's next. */
  best(): Intent {
    const [sketch, block] = [this.#sketch, this.#block];
    const isEngaged = sketch.isEngaged(block);
    const fear = isEngaged || block.care < 1 ? 0 : sketch.terms.weights.fear;
    const dangers = fear > 0 ? new Dangers(sketch, block, fear * this.#whim(FEAR)) : undefined;
    let best = this.via(block.at, 0, isEngaged ? NONE : block.can.shots);
    const { loss = 0, worst } = dangers?.at(block.at, best.target) ?? {};
    let most = best.gain - loss;
    const offer = (intent: Intent, more = 0) => {
      if (intent.gain + more <= most) return;
      const worth = intent.gain - (dangers?.at(intent.to, intent.target).loss ?? 0);
      if (worth + more > most) [best, most] = [intent, worth];
    };
    // One that is engaged must fight if it can.
    if (isEngaged) most = -Infinity;
    let [nearest, least] = [undefined as Block | undefined, Infinity];
    for (const enemy of sketch.enemiesOf(block)) {
      if (enemy.strength <= 0 || (isEngaged && !block.foes.includes(enemy.unit))) continue;
      const [gap, intent] = [sketch.gap(block, enemy), this.against(enemy)];
      if (intent) offer(intent);
      if (gap < least) [nearest, least] = [enemy, gap];
    }
    if (isEngaged || !nearest || (block.can.range >= 0 && least < 0.1)) return best;
    const [{ step, range, pace }, heading] = [block.can, this.#heading()];
    const consider = (point: Point, inches: number, more = 0) =>
      offer(this.via(sketch.towards(block, point, inches), Math.abs(inches)), more);
    if (heading >= 0 && !(block.site === heading && block.there > 0.7)) {
      const { at } = sketch.terms.goals[heading]!;
      consider(at, pace);
      if (step > 0 || dangers) consider(at, step || pace / 2);
    }
    // With nothing to do where it is, it closes on the enemy.
    const room = least - Math.max(1, range + 1);
    if (room > 0 && !best.attack) {
      if (step > 0) consider(nearest.at, Math.min(step, room), 1e-6);
      if (!best.attack) consider(nearest.at, Math.min(pace, room), 2e-6);
    }
    if (worst) {
      const [{ at }, back] = [worst.enemy, worst.reach + 0.5 - sketch.gap(block, worst.enemy)];
      if (back <= pace && sketch.isOnTable(block, sketch.towards(block, at, -back))) consider(at, -back);
    }
    if (least <= range) consider(nearest.at, -pace);
    return best;
  }

  /** The objective that is best worth a whole move towards it. */
  #heading(): number {
    let [best, heading] = [0, -1];
    for (let site = 0; site < this.#swings.length; site++) {
      const away = Math.max(0, this.#sketch.away(this.#block, site, this.#block.at) - this.#block.can.pace);
      const worth = this.#worth(site, away, 1);
      if (worth > best) [best, heading] = [worth, site];
    }
    return heading;
  }
}

const NONE: readonly Attack[] = [];

/** The most that a block could gain by attacking one enemy in an activation. Unless it `looks`, it takes sight for granted. */
export function threatOf(sketch: Sketch, a: Block, b: Block, looks: boolean): number {
  const gap = sketch.gap(a, b);
  let best = 0;
  for (const attack of a.can.attacks) {
    const gain = gap <= attack.reach + 0.1 ? gainOf(sketch, a, b, attack) : 0;
    if (gain > best)
      best = looks
        ? Math.max(best, gain * chanceOf(sketch, a, b, attack, gap, attack.ranged && attack.moves > 0))
        : gain;
  }
  return best;
}
