import type { Budget } from './budget.ts';

/** The chance of each whole number, from `from` upwards. */
export interface Distribution {
  readonly from: number;
  readonly chances: readonly number[];
}

export const NEGLIGIBLE = 1e-19;

export const always = (value: number): Distribution => ({ from: value, chances: [1] });

const zeros = (length: number): number[] => Array<number>(length).fill(0);

function trim(from: number, chances: number[], budget: Budget): Distribution {
  let [first, last] = [0, chances.length - 1];
  while (first < last && chances[first]! < NEGLIGIBLE) if (chances[first++]! > 0) budget.trimmed = true;
  while (last > first && chances[last]! < NEGLIGIBLE) if (chances[last--]! > 0) budget.trimmed = true;
  return { from: from + first, chances: chances.slice(first, last + 1) };
}

/** The sum of two independent results. */
export function add(a: Distribution, b: Distribution, budget: Budget): Distribution {
  const [left, right] = [a.chances, b.chances];
  budget.spend(10 + (left.length * right.length) / 4);
  const sum = zeros(left.length + right.length - 1);
  for (let i = 0; i < left.length; i++) {
    const chance = left[i]!;
    if (chance > 0) for (let j = 0; j < right.length; j++) sum[i + j]! += chance * right[j]!;
  }
  return trim(a.from + b.from, sum, budget);
}

/** One of several results, each with its weight. */
export function mix(parts: readonly (readonly [Distribution, number])[], budget: Budget): Distribution {
  let [from, to] = [Infinity, -Infinity];
  for (const [part] of parts) {
    from = Math.min(from, part.from);
    to = Math.max(to, part.from + part.chances.length);
    budget.spend(part.chances.length);
  }
  if (parts.length === 0) return { from: 0, chances: [0] };
  budget.spend(to - from);
  const mixed = zeros(to - from);
  for (const [part, weight] of parts) {
    part.chances.forEach((chance, index) => (mixed[part.from - from + index]! += chance * weight));
  }
  return trim(from, mixed, budget);
}

// Built outwards from the likeliest count and then scaled: starting from no successes underflows at about 2,600 dice.
function binomial(count: number, odds: number, from: number, budget: Budget): Distribution {
  budget.spend(10 + count);
  const mode = Math.min(count, Math.floor(((count + 1) * odds) / (1 + odds)));
  const chances = zeros(count + 1);
  let sum = (chances[mode] = 1);
  for (let k = mode; k < count; k++) sum += chances[k + 1] = (chances[k]! * odds * (count - k)) / (k + 1);
  for (let k = mode; k > 0; k--) sum += chances[k - 1] = (chances[k]! * k) / (odds * (count - k + 1));
  for (let k = 0; k <= count; k++) chances[k]! /= sum;
  return trim(from * count, chances, budget);
}

/** The sum of `count` independent copies. */
export function repeat(one: Distribution, count: number, budget: Budget): Distribution {
  if (count === 0) return always(0);
  if (count === 1) return one;
  if (one.chances.length === 2) return binomial(count, one.chances[1]! / one.chances[0]!, one.from, budget);
  const half = repeat(one, count >> 1, budget);
  const twice = add(half, half, budget);
  return count & 1 ? add(twice, one, budget) : twice;
}

/** A random number of independent copies, added up. Fewer than none is none. */
export function compound(count: Distribution, each: Distribution, budget: Budget): Distribution {
  const parts = count.chances.map(
    (chance, index) => [repeat(each, Math.max(0, count.from + index), budget), chance] as const,
  );
  return mix(parts, budget);
}

/** A die that either stops or explodes. The two parts' chances sum to 1; the series runs until it is negligible. */
export function exploding(stops: Distribution, explodes: Distribution, budget: Budget): Distribution {
  const terms: [Distribution, number][] = [];
  let term = stops;
  while (term.chances.some((chance) => chance >= NEGLIGIBLE)) {
    terms.push([term, 1]);
    term = add(term, explodes, budget);
  }
  return mix(terms, budget);
}
