import { CHANCE, DAMAGE, ROW, type Runs, TAIL } from './side-states.ts';

const leads = new Float64Array(3);

/** The chances that `b` took less, the same and more damage than `a`, within one run of each. Read them at once. */
export function weigh(onA: Runs, a: number, onB: Runs, b: number): Float64Array {
  const blowsA = onA.blows;
  const blowsB = onB.blows;
  const endA = onA.first[a + 1]!;
  const endB = onB.first[b + 1]!;
  let rowA = onA.first[a]!;
  let rowB = onB.first[b]!;
  let less = 0;
  let same = 0;
  let more = 0;
  // The chance of the blows on `b` that are lighter than the one on `a`.
  let lighter = 0;
  for (; rowA < endA && rowB < endB; rowA += ROW) {
    const damage = blowsA[rowA + DAMAGE]!;
    for (; rowB < endB && blowsB[rowB + DAMAGE]! < damage; rowB += ROW) lighter += blowsB[rowB + CHANCE]!;
    let above = rowB;
    let equal = 0;
    for (; above < endB && blowsB[above + DAMAGE] === damage; above += ROW) equal += blowsB[above + CHANCE]!;
    const chance = blowsA[rowA + CHANCE]!;
    less += chance * lighter;
    same += chance * equal;
    more += chance * (blowsB[above + TAIL]! - blowsB[endB + TAIL]!);
  }
  leads[0] = less + lighter * (blowsA[rowA + TAIL]! - blowsA[endA + TAIL]!);
  leads[1] = same;
  leads[2] = more;
  return leads;
}
