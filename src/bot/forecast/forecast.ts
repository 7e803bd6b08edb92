import { trialSeed } from '../../dice/generator.ts';
import { centroid } from '../../space/point.ts';
import { UNGUARDED } from '../evaluation/guards.ts';
import { RESULTS } from '../evaluation/results.ts';
import { WEIGHTS } from '../weights.ts';
import { type Block, HELPLESS, modelsOf, shareOf } from './blocks.ts';
import { Combat } from './combats.ts';
import { strike } from './fights.ts';
import { groupsIn, isInRange, starterOf } from './groups.ts';
import { type Intent, Intents, threatOf } from './intents.ts';
import type { Sketch } from './sketch.ts';

/** The share of its lost fitness that a block regains as it acts. */
const RECOVERY = 0.4;
/** A block that is moved in a forecast may not really get to its objective. */
const ASTRAY = 0.2;

/** Plays a sketch on to the end of a later turn, with dice of its own. Every figure is for the side that is thinking. */
export class Forecast {
  /**
   * The points gained since the sketch, with an estimate for the turns that are not played, and less what the dice gave
   * beyond their mean. It is a mean over the ends of the turns that are played, as each is less sure than the last.
   */
  points = 0;
  /** The luck of the fights that are pending in this turn is left in, as those may well decide the game. */
  gamble = 0;
  /** The same mean of 1 or -1, where a side has been wiped out. */
  wipeOut = 0;
  activations = 0;
  readonly #sketch: Sketch;
  readonly #trial: number;
  #turn = 0;
  #scored = 0;
  #luck = 0;

  /** `next` is the sign of the side that acts next, after any intent that is given. */
  constructor(sketch: Sketch, trial: number, next: number, first?: Intent) {
    this.#sketch = sketch.copy();
    this.#trial = trial;
    // Some players are rash, and a plan should do well against them too.
    if (trial % 4 < 2) for (const block of this.#sketch.theirs) block.care = WEIGHTS.rash;
    this.#play(next, first);
  }

  /** Every option meets the same dice, and each second trial has the opposite luck, so that a few can tell them apart. */
  #roll(unit: number, count: number): number {
    const roll = trialSeed(((this.#trial >> 1) << 16) + (this.#turn << 12) + (count << 9) + unit, 0) % RESULTS;
    return this.#trial % 2 === 0 ? roll : RESULTS - 1 - roll;
  }

  /** How many times its worth a player puts on something, in this trial. No plan should rest on his choosing just as we would. */
  #whim({ unit }: Block, about: number): number {
    const share = trialSeed((this.#trial << 20) + (about << 10) + unit, 1) / 0x8000_0000 - 1;
    return 1 + this.#sketch.terms.weights.whim * share;
  }

  #play(starting: number, first: Intent | undefined): void {
    const sketch = this.#sketch;
    const { thisTurn, luck } = sketch.terms.weights;
    let [next, weight] = [starting, 1];
    if (first) this.#carryOut(first);
    for (const [turn, stakes] of sketch.terms.stakes.entries()) {
      [this.#turn, sketch.stakes] = [turn, stakes];
      if (turn > 0) this.#beginTurn();
      for (const block of sketch.blocks) if (block.ready && block.strength > 0) this.#urge(block);
      for (let block; sketch.isContested && (block = this.#soonest(next) ?? this.#soonest(-next)); next = -block.sign)
        this.#activate(block);
      this.#fightPending();
      if (stakes.now > 0) this.#score();
      const { isContested, winner } = sketch;
      const share = isContested && turn < sketch.terms.stakes.length - 1 ? thisTurn * weight : weight;
      this.points += share * (this.#scored + this.#estimate() - luck * this.#luck);
      this.wipeOut += share * winner;
      weight -= share;
      if (weight === 0) break;
    }
  }

  #beginTurn(): void {
    for (const block of this.#sketch.blocks) {
      block.ready = true;
      block.guard = UNGUARDED;
      block.started = 0;
    }
  }

  #urge(block: Block): void {
    const sketch = this.#sketch;
    // With nothing to attack, the lesser go first, and the better are kept until the enemy has moved.
    block.urgency = -1e-3 * sketch.terms.worth[block.unit]!;
    for (const enemy of sketch.enemiesOf(block)) if (enemy.strength > 0) this.#tempt(block, enemy);
  }

  #tempt(block: Block, enemy: Block): void {
    const threat = threatOf(this.#sketch, block, enemy, false);
    if (threat > 0) block.urgency = Math.max(block.urgency, threat * this.#whim(block, -1));
  }

  #soonest(sign: number): Block | undefined {
    let soonest: Block | undefined;
    for (const block of sign > 0 ? this.#sketch.ours : this.#sketch.theirs)
      if (block.ready && block.strength > 0 && (!soonest || block.urgency > soonest.urgency)) soonest = block;
    return soonest;
  }

  #activate(block: Block): void {
    const sketch = this.#sketch;
    const from = block.at;
    if (block.obeys < 1 && this.#roll(block.unit, 7) + 0.5 > block.obeys * RESULTS) this.#giveGround(block);
    else if (block.fitness < HELPLESS && block.obeys === 1) this.#finish(block);
    else this.#carryOut(new Intents(sketch, block, (about) => this.#whim(block, about)).best());
    if (block.at === from || block.strength <= 0) return;
    for (const enemy of sketch.enemiesOf(block)) if (enemy.ready && enemy.strength > 0) this.#tempt(enemy, block);
  }

  /** A block that fails its test to act is taken to back away from the middle of the enemy, and is lost at the table's edge. */
  #giveGround(block: Block): void {
    const sketch = this.#sketch;
    const enemies = sketch.enemiesOf(block).filter(({ strength }) => strength > 0);
    sketch.move(block, sketch.towards(block, centroid(enemies.map(({ at }) => at)), -block.can.pace / 2));
    if (!sketch.isOnTable(block, block.at)) block.strength = 0;
    this.#finish(block);
  }

  #carryOut({ unit, to, site, attack, target, chance }: Intent): void {
    const sketch = this.#sketch;
    const [block, enemy] = [sketch.blocks[unit]!, sketch.blocks[target]];
    block.ready = false;
    if (to !== block.at) {
      sketch.move(block, to, site);
      if (isInRange(sketch, block)) block.started ||= sketch.blocks.length + 1 + this.activations;
    }
    if (attack && enemy && !attack.pending) {
      for (let count = 0; count < attack.times && enemy.strength > 0 && block.strength > 0; count++)
        this.#luck += block.sign * strike(sketch, block, enemy, attack, chance, this.#roll(unit, count));
    }
    this.#finish(block, attack?.tires);
  }

  #finish(block: Block, tires = false): void {
    block.can = tires ? block.can.next.tired : block.can.next.rested;
    // One that is past obeying takes longest to recover.
    const recovery = RECOVERY * (0.4 + 0.6 * block.obeys);
    block.obeys += recovery * (1 - block.obeys);
    this.activations++;
    block.ready = false;
    block.guard = block.can.spent;
    block.fitness += recovery * (1 - block.fitness);
    block.holds = (block.fitness >= HELPLESS || block.obeys < 1) && this.#sketch.terms.holders[block.unit]!;
  }

  #fightPending(): void {
    for (const group of groupsIn(this.#sketch)) {
      const luck = new Combat(this.#sketch, group, starterOf(group)).fight(this.#roll(group[0]!.unit, 2));
      if (this.#turn === 0) this.gamble += luck;
      else this.#luck += luck;
    }
  }

  #score(): void {
    const sketch = this.#sketch;
    for (const [site, { points, only }] of sketch.terms.goals.entries()) {
      let [lead, doubt] = [0, 1e-9];
      for (const block of sketch.blocks) {
        if (!block.holds || block.strength <= 0) continue;
        const share = !block.moved ? sketch.shareAt(block, site, block.at) : block.site === site ? block.there : 0;
        lead += block.sign * Math.round(share * modelsOf(block));
        if (block.moved) doubt += ASTRAY * share * modelsOf(block);
      }
      if (lead * only >= 0) this.#scored += (points * lead) / (Math.abs(lead) + doubt);
    }
  }

  #estimate(): number {
    let estimate = 0;
    const sketch = this.#sketch;
    const [{ left, bounty, turnsLeft, later }, { worth, goals, crowd }] = [sketch.stakes, sketch.terms];
    for (const block of sketch.blocks) {
      const kept = block.strength <= 0 ? 0 : turnsLeft > 0 ? 0.6 + 0.4 * block.strength : 1;
      estimate += block.sign * (left * worth[block.unit]! * shareOf(block) + bounty * kept);
    }
    for (const [site, { points, only }] of later > 0 ? goals.entries() : []) {
      const [ours, theirs] = [sketch.claims(sketch.ours, site), sketch.claims(sketch.theirs, site)];
      const grip = (ours - theirs) / (ours + theirs + 0.35 * crowd);
      estimate += WEIGHTS.holding * later * points * (only === 0 ? grip : (grip + only) / 2);
    }
    return estimate;
  }
}
