import { oncePer } from '../../engine/once.ts';
import { type Duel, RESULTS } from '../evaluation/results.ts';
import { WEIGHTS } from '../weights.ts';
import type { Attack } from './attacks.ts';
import { type Block, hurt, LAST, vigourOf } from './blocks.ts';
import { BLOCKED, PARTIAL } from './ground.ts';
import { gainByClosing } from './groups.ts';
import type { Sketch } from './sketch.ts';

/** The chance that a move gives sight of an enemy: where there was none before it, and where there was. */
const [FINDS, KEEPS] = [0.5, 0.9];
const PARTS = 8;

/** For each eighth of a unit that is left: the mean loss, capped at that, and then the chance of losing it all. */
function tableOf(losses: readonly number[]): Float64Array {
  const table = new Float64Array(2 * PARTS + 4);
  for (let part = 0; part <= PARTS + 1; part++) {
    for (const loss of losses) {
      table[2 * part]! += Math.min(loss, part / PARTS) / RESULTS;
      table[2 * part + 1]! += Number(loss > 0 && loss + LAST >= (part - 0.5) / PARTS) / RESULTS;
    }
  }
  return table;
}

const tablesOf = oncePer(({ results }: Duel) => ({
  harm: tableOf(results.map(({ harm }) => harm)),
  cost: tableOf(results.map(({ cost }) => cost)),
  shock: results.reduce((sum, { shock }) => sum + shock, 0) / RESULTS,
}));

/** The points that a block stands to lose, where a duel's losses are so many times as great. */
function lossOf(sketch: Sketch, block: Block, table: Float64Array, times: number): number {
  if (times <= 0) return 0;
  const part = 2 * Math.min(PARTS + 1, Math.max(1, Math.round((PARTS * block.strength) / times)));
  return (
    Math.min(block.strength, times * table[part]!) * sketch.priceOf(block) +
    table[part + 1]! * sketch.stakes.bounty * WEIGHTS.finishing
  );
}

function isBehind({ at: [x, y], front }: Block, from: Block['at']): boolean {
  return front !== undefined && (from[0] - x) * front[0] + (from[1] - y) * front[1] < 0;
}

/** How much of an attack sight and the ground leave, on average. `moves` says whether its maker first leaves its place. */
export function chanceOf(sketch: Sketch, a: Block, b: Block, attack: Attack, gap: number, moves: boolean): number {
  const isChanged = moves || a.moved || b.moved;
  if (!attack.ranged) {
    if (gap < attack.reach / 3 || isChanged || attack.pending) return 1;
    const isOpen = sketch.ground.canClose(a.unit, b.unit);
    // A tiring attack may have another move before it, which could find a way.
    if (isOpen !== undefined) return isOpen ? 1 : attack.tires ? FINDS : 0;
    return sketch.ground.sight(a.unit, b.unit) === BLOCKED ? FINDS : 1;
  }
  const sight = sketch.ground.sight(a.unit, b.unit);
  if (isChanged) return sight === BLOCKED ? FINDS : KEEPS;
  return sight === BLOCKED ? 0 : sight === PARTIAL && !b.piece.standing.cover ? Math.min(1, b.can.covered.shots) : 1;
}

/** How many times the duel's harm an attack does, for the state of both blocks and where they stand. */
function forceOf(sketch: Sketch, a: Block, b: Block, { ranged }: Attack): number {
  const force = vigourOf(a) * a.guard.deals;
  if (!ranged) return force * b.guard.blows * (isBehind(b, a.at) ? b.can.turned.blows : 1);
  const isHidden = !b.moved && b.piece.standing.cover;
  return force * b.guard.shots * (isHidden ? b.can.covered.shots : 1) * (isBehind(b, a.at) ? b.can.turned.shots : 1);
}

const repaidBy = (b: Block, a: Block) => vigourOf(b) * b.guard.repays * (isBehind(b, a.at) ? b.can.turned.repays : 1);

/** About what an attack would gain, less what it would cost, if it can be made. */
export function gainOf(sketch: Sketch, a: Block, b: Block, attack: Attack): number {
  const duel = attack.duels[b.unit]!;
  if (attack.pending) return gainByClosing(sketch, a, b, attack);
  const { harm, cost, shock } = tablesOf(duel);
  const force = forceOf(sketch, a, b, attack) * attack.times;
  const gain =
    lossOf(sketch, b, harm, force) +
    WEIGHTS.shaken * Math.min(b.fitness, shock * force) * b.strength * sketch.priceOf(b);
  return attack.ranged ? gain : gain - a.care * lossOf(sketch, a, cost, repaidBy(b, a));
}

/** Makes one attack, with one of its duel's results. Gives how many points better than the mean that was for its maker. */
export function strike(sketch: Sketch, a: Block, b: Block, attack: Attack, chance: number, roll: number): number {
  const { results } = attack.duels[b.unit]!;
  const [force, repaid] = [chance * forceOf(sketch, a, b, attack), attack.ranged ? 1 : chance * repaidBy(b, a)];
  let [mean, got] = [0, 0];
  for (let index = 0; index < RESULTS; index++) {
    const { harm, cost } = results[index]!;
    const points = sketch.pointsIn(b, harm * force) - (cost > 0 ? sketch.pointsIn(a, cost * repaid) : 0);
    mean += points / RESULTS;
    if (index === roll) got = points;
  }
  const { harm, cost, shock, strain, obey, holds, locked } = results[roll]!;
  hurt(b, harm * force, shock * Math.min(1, force), obey[1]);
  hurt(a, cost * repaid, strain * Math.min(1, repaid), obey[0]);
  if (!holds && force > 0.7) b.holds = false;
  if (locked && !attack.ranged && !a.foes.includes(b.unit))
    [a.foes, b.foes] = [
      [...a.foes, b.unit],
      [...b.foes, a.unit],
    ];
  return got - mean;
}
