import type { Point } from '../../space/point.ts';
import { WEIGHTS } from '../weights.ts';
import { type Block, copyOf } from './blocks.ts';
import { gainOf } from './fights.ts';
import type { Sketch } from './sketch.ts';

/** What counts of a threat that must wait for the next turn, of a shot, and of one from the block's own target. */
const [LATER, SHOT, TARGET] = [0.25, 0.5, 0.5];

interface Danger {
  readonly enemy: Block;
  readonly reach: number;
  readonly loss: number;
}

/** What the enemy could do to a block once it has acted, wherever it ends. Sight is taken for granted. */
export class Dangers {
  readonly #sketch: Sketch;
  readonly #block: Block;
  /** Each enemy's, worst first. */
  readonly #byEnemy: Danger[][] = [];

  /** `fear` scales every loss. */
  constructor(sketch: Sketch, block: Block, fear: number) {
    [this.#sketch, this.#block] = [sketch, block];
    const spent = Object.assign(copyOf(block), { ready: false, guard: block.can.spent });
    for (const enemy of sketch.enemiesOf(block)) {
      const share = enemy.ready ? fear : sketch.stakes.turnsLeft > 0 ? LATER * fear : 0;
      if (share === 0 || enemy.strength <= 0 || sketch.isEngaged(enemy)) continue;
      const [least, dangers] = [sketch.gap(block, enemy) - block.can.pace, [] as Danger[]];
      for (const attack of enemy.can.attacks) {
        if (attack.pending || least > attack.reach) continue;
        const loss = share * (attack.ranged ? SHOT : 1) * gainOf(sketch, enemy, spent, attack);
        if (loss > 0) dangers.push({ enemy, reach: attack.reach, loss });
      }
      if (dangers.length > 0) this.#byEnemy.push(dangers.sort((a, b) => b.loss - a.loss));
    }
  }

  /** The points that it stands to lose at some point, having attacked any `target`; and the worst single danger there. */
  at(to: Point, target: number): { loss: number; worst: Danger | undefined } {
    let [most, all, worst] = [0, 0, undefined as Danger | undefined];
    for (const dangers of this.#byEnemy) {
      const gap = this.#sketch.gap(this.#block, dangers[0]!.enemy, to);
      const danger = dangers.find(({ reach }) => gap <= reach + 0.1);
      const loss = danger ? danger.loss * (danger.enemy.unit === target ? TARGET : 1) : 0;
      if (loss > most) [most, worst] = [loss, danger];
      all += loss;
    }
    return { loss: most + WEIGHTS.lesserThreats * (all - most), worst };
  }
}
