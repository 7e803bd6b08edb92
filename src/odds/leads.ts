import type { Blows, Runs } from './side-states.ts';

const leads = new Float64Array(3);

/** Goes through the first run blow by blow, and finds each one's place in the second. */
function weighAlong(one: Blows, first: number, last: number, other: Blows, from: number, to: number): void {
  const { damage, tails } = other;
  let [less, same, more] = [0, 0, 0];
  let low = from;
  for (let index = first; index <= last; index++) {
    const taken = one.damage[index]!;
    for (let high = to + 1; low < high;) {
      const middle = (low + high) >> 1;
      if (damage[middle]! < taken) low = middle + 1;
      else high = middle;
    }
    let above = low;
    while (above <= to && damage[above] === taken) above++;
    const chance = one.chances[index]!;
    less += chance * (tails[from]! - tails[low]!);
    same += chance * (tails[low]! - tails[above]!);
    more += chance * (tails[above]! - tails[to + 1]!);
  }
  leads[0] = less;
  leads[1] = same;
  leads[2] = more;
}

/** The chances that `b` took less, the same and more damage than `a`, within one run of each. Read them at once. */
export function weigh(onA: Blows, runsA: Runs, a: number, onB: Blows, runsB: Runs, b: number): Float64Array {
  const firstA = runsA.first[a]!;
  const lastA = runsA.last[a]!;
  const firstB = runsB.first[b]!;
  const lastB = runsB.last[b]!;
  if (lastA - firstA <= lastB - firstB) weighAlong(onA, firstA, lastA, onB, firstB, lastB);
  else {
    weighAlong(onB, firstB, lastB, onA, firstA, lastA);
    const more = leads[0]!;
    leads[0] = leads[2]!;
    leads[2] = more;
  }
  return leads;
}
